# The needle gets the facts, and nothing else.
mission: tank
seed: 1
steps:
  - do: go_in
  - do: see_amory
  - do: agree
  - {do: pin, band: 10+}
  - do: enough
  - expect: {ending: extracted, learned: true, pilchard_trusts: false, has(sedative): false}
