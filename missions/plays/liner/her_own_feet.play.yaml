# Nell is told the truth, and acts on it.
mission: liner
seed: 1
at: nell
steps:
  - do: order
  - do: run
  - do: let_her
  - do: go
  - do: spare
  - expect: {ending: her_own_feet, nell_safe: false}
