# Two uses, a miss among them; then two turns with both hands busy.
mission: armoury.yaml
at: line
give: reload_item
steps:
  - {do: deal_damage, target: mid, with: reload_item, band: 10+, dice: [2]}
  - {do: deal_damage, target: mid, with: reload_item, band: 6-}
  - do: reload
  - not_offered: [deal_damage, grab]
  - {do: step, target: next}
  - do: end_turn
  - {do: deal_damage, target: mid, with: reload_item, band: 10+, dice: [2]}
  - expect: {mid.hp: 4}
