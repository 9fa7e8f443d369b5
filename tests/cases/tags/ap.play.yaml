# It ignores one armour.
mission: armoury.yaml
at: ring
give: ap_item
steps:
  - {do: deal_damage, target: plated, with: ap_item, band: 10+, dice: [2, 2]}
  - expect: {plated.hp: 4}
