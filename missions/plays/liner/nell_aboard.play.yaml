# In by the front door, caught, and out through the cold store.
mission: liner
seed: 1
steps:
  - do: front_door
  - do: knife
  - do: hostages
  - do: walk_out
  - do: hammer
  - do: untie
  - do: stop
  - {do: level, band: 10+}
  - {do: buy, band: 10+}
  - do: leave
  - {do: draw_off, band: 10+}
  - do: engine_room
  - {do: doors, band: 10+}
  - do: spare
  - expect: {ending: nell_aboard, nell_safe: true, has_orders: false, keane_told: false}
