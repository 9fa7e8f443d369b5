# A shocked enemy is helpless: hit with no roll, and not shocked anew.
mission: armoury.yaml
at: duel
give: shock_item
steps:
  - {do: deal_damage, target: gunman, with: shock_item, band: 10+, dice: [1]}
  - expect: {gunman.helpless: true}
  - offered: [capture]
  - {do: deal_damage, with: shock_item, dice: [2]}
  - expect: {gunman.hp: 5, gunman.helpless: false}
