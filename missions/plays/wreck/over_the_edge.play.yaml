# The last of the air goes on the chart.
mission: wreck
seed: 1
at: chart_room
set: {air: 2}
steps:
  - {do: unpick, band: 7-9}
  - do: slowly
  - do: go_limp
  - expect: {ending: over_the_edge, chart_saved: false, air: 0}
