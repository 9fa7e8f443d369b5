# Give way everywhere.
mission: siege
seed: 1
steps:
  - do: run
  - do: to_pool
  - do: give_pool
  - do: shut
  - do: to_mess
  - do: clear_out
  - do: to_cabin
  - do: wait
  - do: arrest
  - do: up
  - do: refuse
  - do: cocks
  - do: key
  - do: one_boat
  - expect: {ending: drowned_house, flooding: 4, base_held: false}
