# The victory that needs nothing from earlier missions.
mission: descent
seed: 1
at: the_chair
steps:
  - do: volunteer
  - {do: bare, dice: [6, 6, 6, 6, 6, 6, 6, 6]}
  - {do: sit, by: okoro}
  - expect: {okoro.here: false, okoro.dead: false}
  - {do: pier, band: 10+}
  - do: four_pulls
  - expect: {ending: one_stays}
