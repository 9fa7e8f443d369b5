# The Admiralty's answer.
mission: descent
seed: 1
at: the_chair
give: [limpet_mine]
steps:
  - do: mine
  - do: set_it
  - {do: pier, band: 10+}
  - do: four_pulls
  - expect: {ending: scuttled, taken_up: true}
