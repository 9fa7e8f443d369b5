# The player calls it off.
mission: tutorial
seed: 1
steps:
  - do: abort
  - expect: {ending: aborted}
