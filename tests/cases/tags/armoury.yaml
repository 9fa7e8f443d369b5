# One item for each tag, and places to try them.
title: The Armoury
team: [ann]
characters:
  ann: {name: Ann}
vars: {heard: 0}
noise: {add: {heard: 1}}
items:
  pistol: {damage: 2d6}
  intimate_item: {damage: 1d6, tags: [intimate]}
  hand_item: {damage: 2d6, tags: [hand]}
  close_item: {damage: 2d6, tags: [hand, close]}
  close_far_item: {damage: 2d6, tags: [close_far]}
  far_item: {damage: 2d6, tags: [far]}
  ap_item: {damage: 2d6, tags: [ap(1)]}
  area_item: {damage: 1d6, tags: [area]}
  autofire_item: {damage: 1d6, tags: [autofire(1)]}
  reload_item: {damage: 1d6, tags: [reload(2; 2)]}
  messy_item: {damage: 1d6, tags: [messy]}
  stopping_item: {damage: 1d6, tags: [stopping]}
  shock_item: {damage: 1d6, tags: [shock(2)]}
  incendiary_item: {damage: 1d6, tags: [incendiary]}
  poison_item: {damage: 1d6, tags: [poison(2)]}
  gas_item: {damage: 1d6, tags: [gas(poison(1); 2)]}
  emp_item: {damage: 1d6, tags: [emp]}
  shielded_item: {damage: 1d6, electronic: true, tags: [shielded]}
  broken_item: {damage: 1d6, tags: [broken]}
  unreliable_item: {damage: 1d6, tags: [unreliable]}
  single_use_item: {damage: 1d6, tags: [single_use]}
  refill_item: {damage: 1d6, tags: [refill]}
  infinite_item: {damage: 1d6, tags: [single_use, infinite]}
  loud_item: {damage: 1d6, tags: [loud]}
  silent_item: {damage: 1d6, tags: [silent]}
  mounted_item: {damage: 1d6, tags: [mounted]}
  remote_item: {damage: 1d6, tags: [remote]}
  flying_item: {tags: [flying]}
  living_item: {damage: 1d6, electronic: true, tags: [remote, living]}
  worn_item: {armour: 1, tags: [worn]}
  implanted_item: {tags: [implanted]}
  touch_item: {damage: 2d6, tags: [touch]}
  applied_item: {damage: 1d6, tags: [applied]}
  warm_item: {tags: [warm]}
  illuminating_item: {tags: [illuminating]}
  bulky_item: {tags: [bulky, concealed]}
  tiny_item: {tags: [tiny]}
  concealed_item: {damage: 1d6, tags: [concealed]}
enemies:
  dummy: {}
  plated: {armour: 1}
  gunman: {items: [pistol]}
  robot: {electronic: true}
scenes:
  bench:
    actions:
      zap: {label: Zap, apply: emp}
      frisk: {label: Frisk, search: true}
      rob: {label: Rob, take: implanted_item}
      fall: {label: Fall, damage: 2d6}
      jump: {label: Jump, move: act_under_fire, 7+: Over., 6-: Short.}
      to_line: {label: To the line, goto: line}
  line:
    fight:
      zones: {here: {}, next: {}, beyond: {}}
      enemies:
        near: {kind: dummy, zone: here}
        mid: {kind: dummy, zone: next}
        mid_plated: {kind: plated, zone: next}
        distant: {kind: dummy, zone: beyond}
    actions:
      back: {label: Back, goto: bench}
  ring:
    fight:
      enemies: {plated: plated, robot: robot}
  duel:
    fight:
      enemies: {gunman: gunman}
  camp:
    fight:
      zones: {bush: {}, fire: {}, tents: {}}
      enemies:
        watch: {kind: dummy, zone: fire, alert: false}
        cook: {kind: dummy, zone: fire, alert: false}
        sleeper: {kind: dummy, zone: tents, alert: false}
  cliff:
    fight:
      zones: {foot: {}, top: {high: true}}
      enemies: {gull: dummy}
  cave:
    tags: [dark, cold]
    actions:
      peer: {label: Peer, move: read_situation, answers: {way: Out.}, 6-: Nothing.}
      out: {label: Out, goto: bench}
