# The chart shatters, but the sedative works.
mission: wreck
seed: 1
steps:
  - do: sedative
  - {do: gash, band: 10+}
  - do: onward
  - do: onward
  - do: sick_bay
  - {do: needle, band: 10+}
  - do: vein
  - {do: creep, band: 10+}
  - {do: unpick, band: 6-}
  - do: ballast
  - {do: lure, band: 10+}
  - {do: blow, band: 10+}
  - {do: swim, band: 10+}
  - do: surface
  - expect: {ending: one_prize, captive_taken: true, chart_saved: false}
