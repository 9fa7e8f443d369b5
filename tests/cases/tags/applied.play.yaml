# It works only once the target is held.
mission: armoury.yaml
at: ring
give: applied_item
steps:
  - {do: deal_damage, band: 10+, dice: [2]}
  - sees: Bare hands
  - {do: grab, target: robot, band: 10+}
  - {do: deal_damage, target: robot, with: applied_item, band: 10+, dice: [2]}
  - expect: {robot.hp: 5}
