# The mission that the screens are tested on. It defines all that it uses, so that the golden
# screenshots do not move when the library does.
id: wreck
title: The Cold Wreck
summary: A freighter on its side, and something still aboard.
team: [marsh, oyelaran, tove, quill]

vars:
  air: {start: 4, min: 0, max: 6, label: Air}
  alarm: {start: 1, min: 0, max: 4, label: Alarm}

items:
  spear_gun: {name: Spear gun, text: Slow and sure., damage: 2d6, tags: [close, ap(1), reload(3; 1)]}
  flechette: {name: Flechette rifle, damage: 2d6, tags: [close, far]}
  gaff: {name: Gaff, damage: 1d6, tags: [hand]}
  dressings: {name: Dressings, stock: 4}
  plated_suit: {name: Plated suit, armour: 1}
  sting: {name: Sting, damage: 1d6, tags: [close]}

characters:
  marsh:
    name: Marsh
    text: Twenty years of salvage, and not one of them dry.
    stats: {agility: 2, danger: 1, awareness: 1, mind: 0, empathy: -1}
    items: [spear_gun, gaff, plated_suit]
    bonds: {oyelaran: 2, tove: 1}
  oyelaran:
    name: Oyelaran
    stats: {agility: -1, danger: 0, awareness: 1, mind: 1, empathy: 2}
    items: [flechette, dressings]
  tove:
    name: Tove
    hp: 4
    stats: {agility: 1, danger: 2, awareness: 0, mind: -1, empathy: 1}
    items: [spear_gun, plated_suit]
  quill:
    name: Quill
    stats: {agility: 1, danger: 1, awareness: -1, mind: 2, empathy: 0}
    items: [flechette, gaff]
  purser: {name: Purser, civilian: true, hp: 3}

enemies:
  lurker: {name: Lurker, hp: 4, items: [sting]}
  caller: {name: Caller, hp: 3, armour: 1, items: [sting], special: alarm}

squads:
  deckhands: {name: Deckhands, untrained: 15, damage: 2d6, leader: marsh}

objectives:
  purser: {label: Find the purser, done: purser.here}
  log: {label: Bring up the ship's log, done: visited(bridge)}

scenes:
  deck:
    title: The tilted deck
    text:
      - >
        The Maren lies on her side in ninety metres of black water, with her lamps still burning.
        She has been down for eleven days. Nothing aboard should have that much patience.
      - >
        Tove catches her sleeve on a torn plate, and a thread of red unwinds into the beam.
    enter:
      - {who: tove, bleed: true}
      - note: The hatch was opened from the inside.
    actions:
      squeeze:
        label: Squeeze through the torn plating
        move: act_under_fire
        stakes: The edges are sharp, and the hull rings like a bell.
        10+: {text: Not a sound., goto: hold}
        7-9: {text: A tank knocks once on the steel., add: {alarm: 1}, goto: hold}
        6-: {text: The whole plate comes away., add: {alarm: 2}, goto: hold}
      wait:
        label: Wait, and listen at the hull
        once: true
        text: Something inside is counting rivets.
        add: {air: -1}
      cut:
        label: Cut a door of your own
        if: air > 4
        locked: It would take more air than you have.
        goto: hold
      alone:
        label: Take the stern ladder
        goto: stern

  hold:
    title: Cargo hold
    text: >
      Silt hangs in the lamp beams. The purser has lived on tinned peaches in an air pocket, and
      does not stop to greet you. Behind the crates something clicks, twice, and is answered.
    enter: {join: purser}
    fight:
      zones:
        hatch: {name: Hatch}
        crates: {name: Crates, cover: true}
        gantry: {name: Gantry, high: true}
      enemies:
        first: {kind: lurker, zone: crates}
        second: {kind: lurker, zone: crates}
        third: {kind: lurker, zone: gantry}
        caller: {kind: caller, zone: gantry}
      squads: {deckhands: hatch}
      won: {text: The hold is quiet., goto: bridge}
    actions:
      run: {label: Run for the bridge, goto: bridge}

  stern:
    title: The stern ladder
    text: Two of them are waiting at the top.
    fight:
      enemies:
        port: {kind: lurker}
        starboard: {kind: lurker}
      won: {goto: bridge}

  bridge:
    title: The bridge
    text: The log lies open, and the last entry is in no human hand.
    actions:
      surface: {label: Take it and go up, goto: daylight}

endings:
  daylight:
    title: Daylight
    result: victory
    text: The sea goes from black to green to white.
