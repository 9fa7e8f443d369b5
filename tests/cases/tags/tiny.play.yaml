# A search misses it.
mission: armoury.yaml
at: bench
give: tiny_item
steps:
  - do: frisk
  - expect: {has(tiny_item): true}
