# A 7 becomes a miss, and a search finds it though it is concealed.
mission: armoury.yaml
at: bench
give: bulky_item
steps:
  - {do: jump, dice: [3, 4]}
  - sees: Short.
  - do: frisk
  - expect: {has(bulky_item): false}
