# With the chart there is time to ring the bell, and the list leads to the lighthouse.
mission: harbour
seed: 1
set: {chart_saved: true}
steps:
  - do: land
  - do: bell
  - do: bell
  - do: flare
  - do: together
  - do: hotel
  - {do: photographs, band: 10+}
  - do: light
  - {do: cross, band: 10+}
  - {do: hold, band: 10+}
  - do: nine
  - do: report
  - do: gently
  - {do: truth, band: 10+}
  - do: follow
  - do: watch
  - do: listen
  - expect: {ending: all_ashore, taken: 0, town_saved: true, has_gansey: true}
