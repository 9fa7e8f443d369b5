# It protects only while it is on.
mission: armoury.yaml
at: bench
give: worn_item
steps:
  - {do: fall, dice: [2, 2]}
  - do: take_off
  - {do: fall, dice: [2, 2]}
  - expect: {ann.hp: 3}
