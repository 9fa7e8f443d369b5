# The lab's skirmish. Each scene is a ground to choose from; the lab keeps one of them, and puts
# the chosen enemies and squads in place of those written here.
title: Skirmish

squads:
  raiders:
    name: Raiders
    text: A small squad. Without a leader beside it, one good hit scatters it.
    specialists: 10
    damage: 2d6
    armour: 1
  warband:
    name: Warband
    text: A medium squad. It shrugs off 2 damage from any one person, unless the attack is an area.
    untrained: 30
    damage: 2d6
  horde:
    name: Horde
    text: A large squad. Bring a squad of your own, and go for its leader.
    untrained: 60
    damage: 2d6
  marines:
    name: Marines
    text: A small squad of your own, which takes the fire aimed at its leader.
    specialists: 10
    damage: 2d6
    armour: 1
    leader: rask
    friendly: true

scenes:
  hold:
    title: Cargo hold
    text: Three zones in a line, with cover in the middle for whoever gets there first.
    fight:
      zones:
        hatch: {name: Hatch}
        crates: {name: Crates, cover: true}
        ramp: {name: Ramp}
      enemies:
        foe: {kind: aquatoid}
      won: {goto: cleared}
  airlock:
    title: Airlock
    text: Two zones and nothing to hide behind. Every gun is in range from the start.
    fight:
      zones:
        inner: {name: Inner door}
        outer: {name: Outer door}
      enemies:
        lurker: {kind: aquatoid}
      won: {goto: cleared}
  seabed:
    title: Night seabed
    tags: [dark]
    text: Four zones of open mud in the dark, and the enemy has the only cover.
    fight:
      zones:
        boat: {name: Boat}
        mud: {name: Mud}
        weed: {name: Weed}
        reef: {name: Reef, cover: true}
      enemies:
        sniper: {kind: aquatoid}
      won: {goto: cleared}

endings:
  cleared:
    result: victory
    title: The ground is yours
    text: It was only an exercise. Try it again with something worse.
