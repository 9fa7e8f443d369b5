# Pell is left to his watch.
mission: tutorial
seed: 1
at: listening_room
steps:
  - do: leave_him
  - do: down
  - {do: fetch, band: 10+}
  - {do: hold, band: 10+}
  - do: surface
  - expect: {ending: only_the_tape}
