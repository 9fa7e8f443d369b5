# Armour is no defence.
mission: armoury.yaml
at: ring
give: touch_item
steps:
  - {do: deal_damage, target: plated, with: touch_item, band: 10+, dice: [2, 2]}
  - expect: {plated.hp: 4}
