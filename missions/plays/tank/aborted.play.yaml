# The player calls it off.
mission: tank
seed: 1
steps:
  - do: abort
  - expect: {ending: aborted}
