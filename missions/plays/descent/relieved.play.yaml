# Lisle takes his turn.
mission: descent
seed: 1
at: the_chair
set: {lisle_comes: true}
steps:
  - do: lisle
  - {do: breathe, dice: [6, 6, 6, 6, 6, 6, 6, 6]}
  - do: lift
  - do: leave_them
  - do: four_pulls
  - expect: {ending: relieved, taken_up: false}
