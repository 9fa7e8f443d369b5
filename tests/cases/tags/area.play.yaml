# One move, and damage for each in the zone: its user too.
mission: armoury.yaml
at: line
give: area_item
steps:
  - {do: deal_damage, target: mid, with: area_item, band: 10+, dice: [2, 6]}
  - expect: {mid.hp: 5, mid_plated.hp: 5, near.hp: 6}
  - {do: deal_damage, target: near, with: area_item, band: 10+, dice: [2, 3]}
  - expect: {near.hp: 5, ann.hp: 5}
