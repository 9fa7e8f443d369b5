# The blanket from the hold wins the aquatoid, and the vein leads round the bridge crew.
mission: wreck
seed: 1
steps:
  - do: bottle
  - {do: lock, band: 10+}
  - do: onward
  - do: onward
  - do: sick_bay
  - {do: blanket, band: 10+}
  - do: vein
  - {do: creep, band: 10+}
  - {do: unpick, band: 10+}
  - do: gash
  - {do: lure, band: 10+}
  - {do: climb, band: 10+}
  - {do: swim, band: 10+}
  - do: surface
  - expect: {ending: full_haul, captive_taken: true, chart_saved: true}
