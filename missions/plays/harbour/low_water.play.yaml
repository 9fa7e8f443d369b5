# Nobody is raised and nothing is risked. Jessie's story is still heard.
mission: harbour
seed: 1
steps:
  - do: land_late
  - do: pass_by
  - do: alone
  - do: flare
  - do: school
  - do: children
  - do: brae
  - do: one_lane
  - do: nine
  - do: report
  - do: gently
  - do: leave
  - do: follow
  - do: watch
  - do: listen
  - expect: {ending: low_water, taken: 6, town_saved: false}
