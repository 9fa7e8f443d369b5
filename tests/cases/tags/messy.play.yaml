# It is loud, and hits a bystander on a 4 but not on a 3.
mission: armoury.yaml
at: line
give: messy_item
steps:
  - {do: deal_damage, target: mid, with: messy_item, band: 10+, dice: [2, 3]}
  - expect: {mid_plated.hp: 6, heard: 1}
  - {do: deal_damage, target: mid, with: messy_item, band: 10+, dice: [2, 4, 6]}
  - expect: {mid.hp: 4, mid_plated.hp: 5}
