# The gunman loses his next turn, and only that one.
mission: armoury.yaml
at: duel
give: stopping_item
steps:
  - {do: deal_damage, target: gunman, with: stopping_item, band: 10+, dice: [1]}
  - do: end_turn
  - {do: end_turn, band: 6-, dice: [2, 2]}
  - expect: {ann.hp: 4}
