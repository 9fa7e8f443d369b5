# The team turns back at the camp.
mission: trench
seed: 1
steps:
  - do: dock
  - do: stair
  - do: trudge
  - do: onward
  - do: turn_back
  - expect: {ending: frozen_out, has_yoke: false}
