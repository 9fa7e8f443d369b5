# The lab's guided tour: its cast, a scene a lesson, and the guide's remarks as named outcomes.
# script.yaml says what is done and what the dice show; the rules work out all the rest.
title: The rules in ten minutes
team: [john, jess]

characters:
  john:
    name: John
    stats: {agility: 1, danger: 1}
    items: [pistol]
  jess:
    name: Jess
    stats: {danger: 2}
    items: [medkit]

items:
  pistol: {name: Pistol, damage: 2d6, on_four: ap(1)}

enemies:
  dummy: {name: Dummy}
  armoured_dummy: {name: Armoured dummy, armour: 1}
  chief: {name: José}

squads:
  crew:
    name: Jess's crew
    specialists: 10
    damage: 2d6
    armour: 1
    leader: jess
    leadership: good
  lookouts:
    name: Lookouts
    untrained: 15
    damage: 2d6
    leader: jose
    leadership: good
  bandits:
    name: Bandits
    untrained: 60
    damage: 2d6
    leader: jose
    leadership: good
  pursuers:
    name: Bandits
    untrained: 60
    leader: jose_in_pursuit
    leadership: good

scenes:
  bands:
    title: Three bands
    text: >-
      A pressure door is closing, and John is on the wrong side of it. He dives for the gap. That
      is acting under fire, so he adds his agility of +1. Watch him try it three times.
    actions:
      dive:
        label: Dive for the gap
        move: act_under_fire
        10+: He is through with room to spare.
        7-9: He is through, but his lamp is not. This is the likeliest band, and it makes the story.
        6-: The door wins. The story goes on from this side of it, and he learns something.

  pistol:
    title: The pistol
    text: >-
      The book's first example. John has a 2d6 pistol and two dummies, one of them in armour 1.
      Suppose that he hits every time, and look at the damage.
    fight:
      enemies:
        dummy: {kind: dummy}
        armoured: {kind: armoured_dummy}

  squad:
    title: Leading a squad
    text: >-
      The book's second example. Jess, with danger +2, leads a small squad that has 2d6 and armour
      1. She orders it to attack some lookouts, who are no more numerous.
    fight:
      squads: [crew, lookouts]

  outnumbered:
    title: Outnumbered
    text: >-
      The book's third example. Now Jess meets José and his whole band: a large squad, with 2d6
      and no armour. That is two steps of size above hers.
    fight:
      enemies:
        jose: {kind: chief}
      squads: [crew, bandits]

  alleys:
    title: Splitting up
    text: >-
      The book's fourth example. Jess falls back into a maze of alleys, where José's sixty people
      cannot keep together.
    fight:
      enemies:
        jose_in_pursuit: {kind: chief}
      squads: [pursuers]
    actions:
      divide:
        label: José divides his band
        split: {pursuers: 3}

  under_fire:
    title: The enemy's turn
    text: >-
      The book leaves the enemy to the game master. Here the program plays it, by house rules.
      John meets an aquatoid and, unwisely, stands and stares.
    fight:
      enemies:
        aquatoid: {kind: aquatoid}

  wound:
    title: Bleeding and healing
    text: John and Jess are leaving a wreck, and the only way out is a torn hull plate.
    actions:
      squeeze:
        label: John squeezes through
        by: john
        damage: 2d6
      hurry:
        label: They hurry on without treating him
        goto: ledge
  ledge:
    actions:
      swim:
        label: They swim for the boat
        goto: boat
  boat:
    text: Another scene has ended, and this time there is nothing to roll.
    actions:
      rest:
        label: Rest
        goto: home

endings:
  home: {result: victory}

outcomes:
  same_dice:
    tip: The same two dice, now against armour.
  a_four:
    tip: This pistol's penetrating effect is ap(1), so the 4 takes the armour out of the sum.
  trade:
    tip: On a 7 both sides deal their damage. Hers goes first.
  unscathed:
    tip: The crew is hurt. Jess still has all 6 HP.
  seven_again:
    tip: The same roll as before, but see what size does to it.
  trouble:
    tip: Four dice, not two. One more point of damage will break her crew.
  three_parts:
    tip: >-
      Three small squads, and José can go with only one. The other two break at 3 damage instead
      of 4, and none of them is larger than Jess's.
  the_end:
    tip: That is the game. Try the odds of a move, test a weapon, or fight a skirmish.
