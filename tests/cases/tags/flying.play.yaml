# It lifts its wearer to a high zone.
mission: armoury.yaml
at: cliff
give: flying_item
steps:
  - {do: step, target: top}
  - expect: {ann.zone: top}
