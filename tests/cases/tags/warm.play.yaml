# No cold die as the scene ends.
mission: armoury.yaml
at: cave
give: warm_item
steps:
  - do: out
  - expect: {ann.hp: 6}
