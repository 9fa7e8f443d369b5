# Tam is asked to go on.
mission: descent
seed: 1
at: the_chair
steps:
  - do: go_on
  - do: truth
  - expect: {ending: ten_more_minutes, taken_up: true}
