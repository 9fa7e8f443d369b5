# Up the shaft unseen, with the seasick guard's key and the gansey.
mission: liner
seed: 1
set: {has_gansey: true}
steps:
  - do: shaft
  - {do: slip, band: 10+}
  - {do: turn, band: 10+}
  - do: suite
  - do: unlock
  - do: surgery
  - do: unlock
  - do: theatre
  - do: duct
  - do: untie
  - do: stop
  - do: gansey
  - {do: buy, band: 10+}
  - do: leave
  - {do: draw_off, band: 10+}
  - do: lifeboat
  - {do: drop, band: 10+}
  - do: tell
  - expect: {ending: clean_away, nell_safe: true, has_orders: true, keane_told: true}
