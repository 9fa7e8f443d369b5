# It is no use until a mind roll repairs it.
mission: armoury.yaml
at: bench
give: broken_item
steps:
  - expect: {has(broken): true}
  - {do: repair, band: 10+}
  - do: to_line
  - {do: deal_damage, target: mid, with: broken_item, band: 10+, dice: [2]}
  - expect: {mid.hp: 5}
