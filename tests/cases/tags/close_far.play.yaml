# It reaches both ends of the line.
mission: armoury.yaml
at: line
give: close_far_item
steps:
  - {do: deal_damage, target: distant, with: close_far_item, band: 10+, dice: [2, 2]}
  - {do: deal_damage, target: near, with: close_far_item, band: 10+, dice: [2, 2]}
  - expect: {distant.hp: 4, near.hp: 4}
