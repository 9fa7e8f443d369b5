# The four classes and their moves. A class lists a recruit's gear and the moves on offer at each
# level. A move with `on` works by itself for whoever has it; copy one to make your own.
classes:
  scout:
    name: Scout
    text: Goes in first, sees it first, and is somewhere else when it fires.
    items: [jet_harpoon, dive_knife, dive_suit]
    moves:
      1: [sea_sense, soft_fins, cold_blooded]
      2: [eel, patient_shot]
      3: [night_eyes, never_there]
  gunner:
    name: Gunner
    text: Carries the heavy end, and stands between the team and whatever is coming.
    items: [gas_cannon, dive_knife, dive_suit]
    moves:
      1: [strong_back, braced, hard_stare]
      2: [make_it_count, second_wind]
      3: [knock_down, cornered]
  medic:
    name: Medic
    text: Keeps people alive, and listens to them while doing it.
    items: [dart_pistol, medkit, dive_suit]
    moves:
      1: [steady_hands, seen_worse, bedside_manner]
      2: [tourniquets, anatomist]
      3: [ward_round, not_today]
  engineer:
    name: Engineer
    text: Knows how it works, and therefore how it breaks.
    items: [dart_rifle, tazer, dive_suit]
    moves:
      1: [weak_point, useful_failure, jury_rig]
      2: [read_the_plans, fire_control]
      3: [live_rounds, thought_of_that]

moves:
  # Scout
  sea_sense:
    name: Sea sense
    text: Take +1 when you read a situation.
    on: roll
    move: read_situation
    bonus: 1
  soft_fins:
    name: Soft fins
    text: Take +1 when you attack with a silent weapon.
    on: roll
    move: deal_damage
    with: silent
    bonus: 1
  cold_blooded:
    name: Cold-blooded
    text: You grew up in water like this. Cold does you no harm.
    on: always
    tags: [warm]
  eel:
    name: Eel
    text: Once a scene, take +1 when you act under fire.
    on: roll
    move: act_under_fire
    bonus: 1
    limit: scene
  patient_shot:
    name: Patient shot
    text: Once a scene, your hit with a silent weapon rolls one more damage die.
    on: damage_dealt
    with: silent
    dice: 1
    limit: scene
  night_eyes:
    name: Night eyes
    text: You call out what the others cannot see. With you there, the dark costs the team nothing.
    on: always
    tags: [illuminating]
  never_there:
    name: Never there
    text: The first time that you are hit in a mission, you have 3 more armour.
    on: damage_taken
    armour: 3
    limit: mission

  # Gunner
  strong_back:
    name: Strong back
    text: Bulky gear does not slow you, and you fire a mounted weapon from the hip.
    on: always
    tags: [bulky, mounted]
  braced:
    name: Braced
    text: The first time that you are hit in a scene, you have 1 more armour.
    on: damage_taken
    armour: 1
    limit: scene
  hard_stare:
    name: Hard stare
    text: When you name a price, roll with danger if it is better than your mind.
    on: roll
    move: manipulate
    stat: danger
  make_it_count:
    name: Make it count
    text: Your first hit in a scene rolls one more damage die.
    on: damage_dealt
    dice: 1
    limit: scene
  second_wind:
    name: Second wind
    text: Once a mission, when a scene ends with you badly hurt, you regain 1 HP.
    on: scene_end
    if: actor.hp > 0 and actor.hp <= 2
    limit: mission
    then:
      text: >-
        {actor} spits, swears and stands up straight.
      heal: 1
  knock_down:
    name: Knock-down
    text: Whatever you hit with a loud weapon loses its next turn.
    on: damage_dealt
    with: loud
    tags: [stopping]
  cornered:
    name: Cornered
    text: At 3 HP or less, take +2 when you attack.
    on: roll
    move: deal_damage
    if: actor.hp <= 3
    bonus: 2

  # Medic
  steady_hands:
    name: Steady hands
    text: Take +1 when you use a medkit.
    on: roll
    move: heal
    bonus: 1
  seen_worse:
    name: Seen worse
    text: When you act under fire, roll with mind if it is better than your agility.
    on: roll
    move: act_under_fire
    stat: mind
  bedside_manner:
    name: Bedside manner
    text: Take +1 when you read a person or reach across a language.
    on: roll
    move: [read_person, communicate]
    bonus: 1
  tourniquets:
    name: Tourniquets
    text: Once a mission, stop the whole team's bleeding with no roll and no stock.
    on: action
    limit: mission
    then:
      - text: >-
          {actor} goes down the line with a fistful of straps.
      - {who: team, bleed: false}
  anatomist:
    name: Anatomist
    text: You know where the dart should go. Your hits with a silent weapon carry poison(2).
    on: damage_dealt
    with: silent
    tags: [poison(2)]
  ward_round:
    name: Ward round
    text: Once a mission, everyone else on the team regains 1 HP.
    on: action
    limit: mission
    then:
      - text: >-
          {actor} looks everyone over and takes no excuses.
      - {who: others, heal: 1}
  not_today:
    name: Not today
    text: Once a mission, when you are hurt and treat someone on 7+, you also regain 1 HP.
    on: hit
    move: heal
    if: actor.hp < 6
    limit: mission
    then:
      text: >-
        {actor} has too much to do to be hurt.
      heal: 1

  # Engineer
  weak_point:
    name: Weak point
    text: Your first hit in a scene ignores 1 more armour.
    on: damage_dealt
    tags: [ap(1)]
    limit: scene
  useful_failure:
    name: Useful failure
    text: Once a mission, a miss earns you 1 more XP.
    on: miss
    limit: mission
    then:
      text: >-
        {actor} now knows one more way that does not work.
      xp: 1
  jury_rig:
    name: Jury rig
    text: Take +2 when you attack with an unreliable weapon.
    on: roll
    move: deal_damage
    with: unreliable
    bonus: 2
  read_the_plans:
    name: Read the plans
    text: When you read a situation, roll with mind if it is better than your awareness.
    on: roll
    move: read_situation
    stat: mind
  fire_control:
    name: Fire control
    text: When you attack, roll with mind if it is better than your danger.
    on: roll
    move: deal_damage
    stat: mind
  live_rounds:
    name: Live rounds
    text: Your first hit in a scene also kills unshielded electronics.
    on: damage_dealt
    tags: [emp]
    limit: scene
  thought_of_that:
    name: Thought of that
    text: Take +1 on your first roll in each scene.
    on: roll
    bonus: 1
    limit: scene
