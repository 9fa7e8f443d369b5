# With friends and the yoke, only the tower and the handover need dice.
mission: descent
seed: 1
set: {has_yoke: true, pilchard_trusts: true, nell_safe: true, keane_told: true}
steps:
  - do: leave_mine
  - do: look_out
  - do: slack
  - do: nurses_door
  - {do: aisle, band: 10+}
  - do: telephone
  - do: nell
  - expect: {waking: 2}
  - do: climb
  - do: vouch
  - {do: tower, band: 10+}
  - do: ask_horn
  - do: connect
  - do: share
  - do: nurses
  - {do: together, dice: [6, 6, 6, 6, 6, 6, 6, 6]}
  - do: lift
  - {do: pier, band: 10+}
  - do: four_pulls
  - expect: {ending: the_watch, taken_up: true}
  - sees: Somebody knocks back.
