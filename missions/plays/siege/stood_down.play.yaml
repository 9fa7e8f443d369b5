# Tell Keane, and let her talk to Tam.
mission: siege
seed: 1
at: cabin
set: {has_orders: true, horn_silenced: true}
steps:
  - do: contract
  - do: bring
  - do: tell
  - do: speak
  - do: quiet
  - sees: It's three days
  - {do: explain, band: 10+}
  - {do: stand, band: 10+}
  - do: answer
  - expect: {ending: stood_down, base_held: true, keane_told: true, lisle_comes: true}
