# The team tries to carry Nell off against her will.
mission: liner
seed: 1
at: nell
steps:
  - do: order
  - do: run
  - {do: drag, band: 6-}
  - expect: {ending: dead_in_the_water, nell_safe: false, keane_told: false}
