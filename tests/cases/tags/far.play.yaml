# The first target that it can hit is two zones away.
mission: armoury.yaml
at: line
give: far_item
steps:
  - {do: deal_damage, with: far_item, band: 10+, dice: [2, 2]}
  - expect: {near.hp: 6, mid.hp: 6, distant.hp: 4}
