# It reaches only its own zone.
mission: armoury.yaml
at: line
give: hand_item
steps:
  - {do: step, target: next}
  - {do: deal_damage, band: 10+, dice: [2, 2]}
  - expect: {near.hp: 6, mid.hp: 4}
