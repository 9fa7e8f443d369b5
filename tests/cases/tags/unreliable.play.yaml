# On a miss it is destroyed, and hurts its user.
mission: armoury.yaml
at: line
give: unreliable_item
steps:
  - {do: deal_damage, target: mid, with: unreliable_item, band: 10+, dice: [2]}
  - {do: deal_damage, target: mid, with: unreliable_item, band: 6-, dice: [3]}
  - expect: {has(unreliable_item): false, ann.hp: 5}
