# Two rounds of keeping their heads down, and the team gives up.
mission: tutorial
seed: 1
at: horn_room
steps:
  - {do: end_turn, by: vega}
  - {do: end_turn, by: okoro}
  - {do: end_turn, by: rask}
  - {do: end_turn, band: 10+, by: imai}
  - {do: end_turn, by: vega}
  - {do: end_turn, by: okoro}
  - {do: end_turn, by: rask}
  - {do: end_turn, band: 10+, by: imai}
  - do: retreat
  - expect: {ending: turned_back}
