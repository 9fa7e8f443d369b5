# It takes wounds instead of breaking.
mission: armoury.yaml
at: duel
give: living_item
steps:
  - {do: place, band: 10+}
  - {do: deal_damage, target: gunman, with: living_item, band: 7-9, dice: [2, 2, 2]}
  - sees: 4 HP left
  - expect: {has(broken): false}
