# Trying the locker first does not forfeit the liners and the lamp.
mission: trench
seed: 1
at: camp
steps:
  - do: locker
  - {do: think, band: 10+}
  - do: liners
  - expect: {scene: camp, battery: 3}
