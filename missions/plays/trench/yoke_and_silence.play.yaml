# Behind Pilchard and by lamplight, with two cells kept for the hoist.
mission: trench
seed: 1
set: {pilchard_trusts: true}
steps:
  - do: dock
  - do: crawl
  - {do: explain, band: 10+}
  - do: liners
  - do: lamp
  - do: onward
  - do: pass_by
  - {do: greet, band: 10+}
  - do: gutter
  - {do: latch, band: 10+}
  - do: follow
  - do: onward
  - {do: share, band: 10+}
  - do: stop
  - do: hoist
  - {do: cut, band: 10+}
  - do: answer
  - expect: {ending: yoke_and_silence, has_yoke: true, horn_silenced: true, battery: 0}
