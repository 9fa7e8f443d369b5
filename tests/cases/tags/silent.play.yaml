# Only the target notices.
mission: armoury.yaml
at: camp
give: silent_item
steps:
  - {do: deal_damage, target: watch, with: silent_item, band: 10+, dice: [2]}
  - expect: {watch.alert: true, cook.alert: false}
