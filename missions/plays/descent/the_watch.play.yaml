# The best ending, earned with no help from earlier missions but what the story starts with.
mission: descent
seed: 1
at: kitchen
set: {nell_here: true}
steps:
  - {do: listen, band: 10+}
  - do: wants
  - do: feeling
  - expect: {waking: 1}
  - do: ask_horn
  - do: connect
  - do: share
  - {do: the_taken, band: 10+}
  - {do: breathe, dice: [6, 6, 6, 6, 6, 6, 6, 6]}
  - do: lift
  - {do: pier, band: 10+}
  - do: four_pulls
  - expect: {ending: the_watch, taken_up: true}
  - sees: Somebody knocks back.
