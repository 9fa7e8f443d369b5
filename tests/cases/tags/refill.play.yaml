# One use empties it until a scene with no fight.
mission: armoury.yaml
at: line
give: refill_item
steps:
  - {do: deal_damage, target: mid, with: refill_item, band: 10+, dice: [2]}
  - not_offered: [refill]
  - do: back
  - do: refill
  - do: to_line
  - {do: deal_damage, target: mid, with: refill_item, band: 10+, dice: [2]}
  - expect: {mid.hp: 4}
