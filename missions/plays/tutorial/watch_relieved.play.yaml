# Pell is talked out of his chair, and the tape is fetched.
mission: tutorial
seed: 1
at: listening_room
steps:
  - {do: promise, band: 10+}
  - do: onward
  - do: down
  - {do: fetch, band: 10+}
  - {do: hold, band: 10+}
  - do: surface
  - expect: {ending: watch_relieved}
