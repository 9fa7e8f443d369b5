# Give up one leg, save the five, and drown the pump hall with Lisle's key.
mission: siege
seed: 1
steps:
  - do: run
  - do: weld
  - do: galley
  - do: to_pool
  - do: give_pool
  - do: easy
  - do: to_sick_bay
  - {do: ask, band: 10+}
  - do: to_cabin
  - {do: press, band: 10+}
  - do: arrest
  - do: up
  - do: refuse
  - do: cocks
  - do: key
  - do: answer
  - expect: {ending: held, base_held: true, flooding: 2, five_out: true, wounded_out: true}
