# Keane learns about the horns from Tam, with no room left on the clock.
mission: descent
seed: 1
at: the_line
set: {waking: 5, keane_told: false}
steps:
  - do: let_him_tell
  - sees: Did nobody tell her?
  - expect: {ending: the_waking}
