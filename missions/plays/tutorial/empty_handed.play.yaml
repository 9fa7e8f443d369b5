# Neither the keeper nor the tape.
mission: tutorial
seed: 1
at: listening_room
steps:
  - do: leave_him
  - do: up
  - {do: hold, band: 10+}
  - do: surface
  - expect: {ending: empty_handed}
