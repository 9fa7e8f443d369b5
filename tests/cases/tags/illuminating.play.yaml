# No -1 in the dark, so a 7 is a hit.
mission: armoury.yaml
at: cave
give: illuminating_item
steps:
  - {do: peer, dice: [3, 4]}
  - offered: [way]
