# The player calls it off.
mission: trench
seed: 1
steps:
  - do: abort
  - expect: {ending: aborted}
