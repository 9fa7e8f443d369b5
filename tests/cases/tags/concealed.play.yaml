# Its first attack draws no return fire; its second does.
mission: armoury.yaml
at: duel
give: concealed_item
steps:
  - {do: deal_damage, target: gunman, with: concealed_item, band: 7-9, dice: [2]}
  - {do: deal_damage, target: gunman, with: concealed_item, band: 7-9, dice: [2, 2, 2]}
  - expect: {ann.hp: 4}
