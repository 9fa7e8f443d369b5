# The thirty hold the quay alone, while the team covers the school and the Brae.
mission: harbour
seed: 1
steps:
  - do: land_late
  - {do: jump, band: 10+}
  - {do: promise, band: 10+}
  - do: bosun
  - do: together
  - do: school
  - {do: mime, band: 10+}
  - do: onward
  - do: brae
  - {do: cold, band: 10+}
  - do: nine
  - do: report
  - do: ask
  - {do: promise, band: 10+}
  - do: follow
  - do: watch
  - do: listen
  - expect: {ending: a_hard_night, taken: 2, town_saved: true}
