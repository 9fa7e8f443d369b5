# A die each turn, and never more than X in all.
mission: armoury.yaml
at: ring
give: poison_item
steps:
  - {do: deal_damage, target: plated, with: poison_item, band: 10+, dice: [1, 2]}
  - expect: {plated.hp: 5}
  - {do: end_turn, dice: [6]}
  - expect: {plated.hp: 4, plated.poisoned: false}
