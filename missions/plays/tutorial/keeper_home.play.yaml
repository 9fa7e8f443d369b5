# Pell is carried out, and the tape is left.
mission: tutorial
seed: 1
at: listening_room
steps:
  - {do: carry, band: 10+}
  - do: onward
  - do: up
  - {do: hold, band: 10+}
  - do: surface
  - expect: {ending: keeper_home}
