# The yoke comes free, and is lost on the way up.
mission: trench
seed: 1
at: collar
steps:
  - {do: catch, band: 10+}
  - do: leave_on
  - do: hoist
  - {do: cut, band: 7-9}
  - do: bomb
  - do: answer
  - expect: {ending: only_the_truth, has_yoke: false}
