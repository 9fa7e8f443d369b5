# What is done in each lesson of tour.yaml, and what the dice show. A lesson starts in the scene
# of its id. In a beat, `do`, `by`, `target`, `with`, `stock` and `band` are as in a play file;
# `dice` is one throw; `say` is a named outcome; `rules` are rulebook topics and paragraphs.
bands:
  team: [john]
  topic: moves
  beats:
    - {rules: [moves 1, moves 2]}
    - {do: dive, dice: [5, 4]}
    - {do: dive, dice: [3, 4]}
    - {do: dive, dice: [1, 3], rules: [experience 1]}

pistol:
  team: [john]
  topic: damage
  beats:
    - {rules: [hp 1, damage 1]}
    - {do: deal_damage, target: dummy, band: 10+, dice: [2, 6]}
    - {do: deal_damage, target: armoured, band: 10+, dice: [2, 6], say: same_dice, rules: [armour 1]}
    - {do: deal_damage, target: armoured, band: 10+, dice: [4, 6], say: a_four, rules: [on_four 1]}

squad:
  team: [jess]
  topic: squads
  beats:
    - {rules: [squads 1, squads 2]}
    - {do: deal_damage, with: crew, dice: [2, 3], say: trade}
    - {dice: [3, 5]}
    - {dice: [5, 2], say: unscathed, rules: [morale 1]}

outnumbered:
  team: [jess]
  topic: squads
  beats:
    - {rules: [squads 3]}
    - {do: deal_damage, with: crew, target: bandits, dice: [2, 3], say: seven_again}
    - {dice: [5, 6]}
    - {dice: [2, 6, 1, 3], say: trouble}

alleys:
  team: [jess]
  topic: split
  beats:
    - {rules: [split 1]}
    - {do: divide, say: three_parts, rules: [split 2]}

under_fire:
  team: [john]
  topic: intents
  rounds: true
  beats:
    - {rules: [intents 1]}
    - {do: end_turn, dice: [2, 5], rules: [defence 1, defence 2]}
    - {do: take_it, dice: [3], rules: [intents 2]}

wound:
  team: [john, jess]
  topic: bleeding
  beats:
    - {}
    - {do: squeeze, dice: [6, 3], rules: [bleeding 2]}
    - {do: hurry, dice: [5], rules: [bleeding 1]}
    - {do: heal, by: jess, target: john, stock: 2, dice: [4, 2], rules: [heal 1, healing 1]}
    - {dice: [3], rules: [healing 2]}
    - {do: swim, say: the_end}
