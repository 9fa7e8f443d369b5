# The cloud poisons the whole zone, for two rounds.
mission: armoury.yaml
at: line
give: gas_item
steps:
  - {do: deal_damage, target: mid, with: gas_item, band: 10+, dice: [1, 2, 2]}
  - {do: end_turn, dice: [2, 2]}
  - do: end_turn
  - expect: {mid.hp: 4, mid_plated.hp: 4, near.hp: 6}
