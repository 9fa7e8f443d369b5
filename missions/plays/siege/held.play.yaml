# Save the five and the wounded, drown the pump hall with Lisle's key, and shore up what is left.
mission: siege
seed: 1
at: bulkhead
steps:
  - {do: hold, band: 10+}
  - do: to_sick_bay
  - {do: ask, band: 10+}
  - do: to_cabin
  - {do: press, band: 10+}
  - do: arrest
  - do: up
  - do: refuse
  - do: cocks
  - do: key
  - {do: shore, band: 10+}
  - do: answer
  - expect: {ending: held, base_held: true, flooding: 3, five_out: true, wounded_out: true}
