# An EMP leaves it working.
mission: armoury.yaml
at: bench
give: shielded_item
steps:
  - do: zap
  - expect: {"has(ann, broken)": false}
