# The victory that needs nothing from earlier missions.
mission: descent
seed: 1
at: the_chair
set: {has_yoke: false, lisle_comes: false, keane_told: false}
steps:
  - do: volunteer
  - {do: breathe, dice: [6, 6, 6, 6, 6, 6, 6, 6]}
  - {do: sit, by: okoro}
  - expect: {okoro.here: false, okoro.dead: false}
  - {do: pier, band: 10+}
  - do: four_pulls
  - expect: {ending: one_stays}
