# Once placed, it takes the return fire.
mission: armoury.yaml
at: duel
give: remote_item
steps:
  - {do: place, band: 10+}
  - {do: deal_damage, target: gunman, with: remote_item, band: 7-9, dice: [2, 2, 2]}
  - expect: {ann.hp: 6, has(broken): true}
