# It wakes the far tents, and runs the noise.
mission: armoury.yaml
at: camp
give: loud_item
steps:
  - {do: deal_damage, target: watch, with: loud_item, band: 10+, dice: [2]}
  - expect: {sleeper.alert: true, heard: 1}
