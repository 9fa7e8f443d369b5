# For the speed benchmark: the standard team and a squad against four kinds of enemy and a squad.
title: Mixed fight
squads:
  marines: {specialists: 10, damage: 2d6, armour: 1, tags: [close], leader: rask}
  shoal: {untrained: 30, damage: 2d6, tags: [hand], leader: grenadier}
scenes:
  hold:
    enter: {give: [hydrojet, flare_gun, tazer]}
    fight:
      zones: {hatch: {}, crates: {cover: true}, floor: {}, bridge: {}}
      enemies:
        sentry: {kind: aquatoid, zone: floor}
        elder: {kind: aquatoid_elder}
        grenadier: {kind: tasoth}
        stinger: {kind: tentaculat, zone: floor}
      squads: {marines: hatch, shoal: bridge}
      won: {goto: cleared}
endings:
  cleared: {result: victory}
