# One use, and it is gone.
mission: armoury.yaml
at: line
give: single_use_item
steps:
  - {do: deal_damage, target: mid, with: single_use_item, band: 10+, dice: [2]}
  - expect: {has(single_use_item): false}
