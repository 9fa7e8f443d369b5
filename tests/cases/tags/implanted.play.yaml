# Nobody can take it.
mission: armoury.yaml
at: bench
give: implanted_item
steps:
  - do: frisk
  - do: rob
  - expect: {has(implanted_item): true}
