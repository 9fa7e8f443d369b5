# It shuts an electronic enemy down.
mission: armoury.yaml
at: ring
give: emp_item
steps:
  - {do: deal_damage, target: robot, with: emp_item, band: 10+, dice: [1]}
  - expect: {robot.broken: true, robot.hp: 6}
