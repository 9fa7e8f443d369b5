# A burst is an area attack, and then it must be reloaded.
mission: armoury.yaml
at: line
give: autofire_item
steps:
  - {do: burst, target: mid, with: autofire_item, band: 10+, dice: [2, 6]}
  - expect: {mid.hp: 5, mid_plated.hp: 5}
  - not_offered: [burst]
  - do: reload
  - offered: [burst]
