# There is always another.
mission: armoury.yaml
at: line
give: infinite_item
steps:
  - {do: deal_damage, target: mid, with: infinite_item, band: 10+, dice: [2]}
  - {do: deal_damage, target: mid, with: infinite_item, band: 10+, dice: [2]}
  - expect: {mid.hp: 4}
