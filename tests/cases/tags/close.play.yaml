# It reaches the next zone.
mission: armoury.yaml
at: line
give: close_item
steps:
  - {do: deal_damage, target: mid, with: close_item, band: 10+, dice: [2, 2]}
  - expect: {mid.hp: 4}
