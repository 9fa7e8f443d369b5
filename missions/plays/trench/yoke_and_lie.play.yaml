# Down the cable, and the end of Lisle's log opens the yoke.
mission: trench
seed: 1
steps:
  - do: dock
  - do: stair
  - {do: slide, band: 10+}
  - do: liners
  - do: onward
  - do: pass_by
  - {do: stand, band: 10+}
  - {do: dash, band: 10+}
  - {do: latch, band: 10+}
  - {do: study, band: 10+}
  - do: play_on
  - do: leave_on
  - do: hoist
  - {do: cut, band: 10+}
  - do: answer
  - expect: {ending: yoke_and_lie, has_yoke: true, horn_silenced: false}
