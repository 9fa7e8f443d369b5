# The men are split, and nobody goes to the Brae.
mission: harbour
seed: 1
steps:
  - do: land_late
  - do: pass_by
  - {do: promise, band: 10+}
  - do: flare
  - do: divide
  - do: quay
  - {do: ice, band: 10+}
  - do: school
  - do: children
  - do: nine
  - do: report
  - do: gently
  - do: leave
  - do: follow
  - do: watch
  - do: listen
  - expect: {ending: empty_chairs, taken: 5, town_saved: false}
