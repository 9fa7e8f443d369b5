# It must be set up, and again after a step.
mission: armoury.yaml
at: line
give: mounted_item
steps:
  - do: set_up
  - {do: deal_damage, target: mid, with: mounted_item, band: 10+, dice: [2]}
  - {do: step, target: next}
  - offered: [set_up]
