# yaml-language-server: $schema=tftd.schema.json
# The line above gives an editor completion and help. A line that starts with # is a comment.
# Indent with spaces. After each change, 'tftd check' finds mistakes and 'tftd play' plays it.

title: $title
summary: A trawler has sunk in calm water. Bring up its log.

# What the story remembers. A number with a label shows on screen, as a clock.
vars:
  has_log: false
  air: {start: 3, min: 0, max: 3, label: Air}

objectives:
  log:
    label: Find the ship's log
    done: has_log

# Each of these runs once, as soon as its 'if' comes true.
when:
  out_of_air:
    if: air == 0
    goto: hauled_up

# The story starts in the first scene. With no 'team' section, the standard four go.
scenes:
  deck:
    title: The deck
    # Write prose under '>' like this, and any punctuation is safe.
    text: >
      The trawler sits upright on the sand with her lamps still burning.
      The wheelhouse door has been wedged shut from outside.
    actions:
      # An action with a move rolls two dice, and needs an outcome for each of the three bands.
      force:
        label: Force the door
        move: act_under_fire
        10+:
          text: >
            {actor} knocks the wedge out with one blow.
          goto: wheelhouse
        # It works, at a price. Letting the player pick the price makes it a dilemma.
        7-9:
          text: >
            The door gives a hand's width, and its edge is like a saw.
          choose:
            squeeze:
              label: Squeeze through
              damage: 2d6
            widen:
              label: Take time to widen it
              add: {air: -1}
          goto: wheelhouse
        # A miss should change something too.
        6-:
          text: >
            The bar slips. By the time the silt clears, the gauges have dropped.
          add: {air: -1}
      # An action with no move simply happens.
      give_up:
        label: Go back up
        goto: empty_handed

  wheelhouse:
    title: The wheelhouse
    text: >
      Charts drift under the ceiling. Something has laid the table for one.
    actions:
      search:
        label: Look for the log
        if: not has_log
        move: act_under_fire
        stat: awareness
        # 7+ runs on either kind of hit.
        7+:
          text: >
            {actor} finds it in the oven, wrapped in a tea towel.
          set: {has_log: true}
        7-9:
          add: {air: -1}
        6-:
          text: >
            Every drawer is full of sand.
          add: {air: -1}
      surface:
        label: Make for the surface
        then:
          if: has_log
          goto: home
          else:
            goto: empty_handed

endings:
  home:
    result: victory
    title: The last entry
    text: >
      The last entry is dated tomorrow.
  empty_handed:
    result: partial
    title: Nothing to show
    text: >
      Everyone comes up. By morning the trawler has gone.
  hauled_up:
    result: defeat
    title: Out of air
    text: >
      The winch drags you up half conscious, with empty hands.
