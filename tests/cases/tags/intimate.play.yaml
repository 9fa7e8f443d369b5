# Until there is a hold, the first attack on offer is the bare hands'. Then it is this.
mission: armoury.yaml
at: line
give: intimate_item
steps:
  - {do: step, target: next}
  - {do: deal_damage, band: 10+, dice: [2]}
  - sees: Bare hands
  - {do: grab, target: mid, band: 10+}
  - {do: deal_damage, band: 10+, dice: [6]}
  - sees: Intimate item
