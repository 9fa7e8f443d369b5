# The target burns past armour, and the zone lights its neighbour.
mission: armoury.yaml
at: line
give: incendiary_item
steps:
  - {do: deal_damage, target: mid, with: incendiary_item, band: 10+, dice: [1, 2, 6]}
  - expect: {mid.hp: 5, mid_plated.hp: 4, mid.burning: true}
