# A play file plays the mission and checks what happens. Run it with 'tftd test'.
mission: $mission
seed: 1
steps:
  # 'band' forces the result of the roll.
  - {do: force, band: 7-9}
  - {do: widen}
  - expect: {scene: wheelhouse, air: 2}
  - {do: search, band: 10+}
  - sees: wrapped in a tea towel
  - {do: surface}
  - expect: {ending: home}
