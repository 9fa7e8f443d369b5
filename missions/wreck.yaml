# A mission built on a clock. Every scene costs air, most prices are paid in air, and a hub offers
# more prizes than the air will cover.
id: wreck
title: Dead Weight
summary: >
  An alien submarine lies on a ledge at three hundred metres, and the ledge is going. There are
  three things aboard worth having, and air for about two.

vars:
  # In a campaign, someone may have died before this mission. They are not mourned again.
  bereaved: false
  air: {start: 8, min: 0, max: 10, label: Air}
  roused: false
  knows_lock: false
  sleeper_down: false
  captive: false
  # A campaign reads these two. They are set only when the prize is safe aboard the Dunlin.
  captive_taken: {start: false, carried: true}
  chart_saved: {start: false, carried: true}

items:
  wreck_chart:
    name: Shell chart
    text: A scallop as wide as a tea tray, ribbed like the floor of the Atlantic. It is always wet.

enemies:
  wreck_mourner:
    name: Notched aquatoid
    text: >-
      One wound and it will be gone down a drain. To keep it, make it helpless with a tazer, or
      grab it and use a sedative. Then capture it.
    items: [sonic_pistol]
    armour: 2
    quits_at: 5

objectives:
  cargo:
    label: Find what it was carrying
    done: visited(kitchen)
  chart:
    label: Bring home its chart
    done: chart_saved
  specimen:
    label: Bring one of them back alive
    done: captive_taken
  margin:
    label: Reach the Dunlin with air to spare
    done: visited(dunlin) and air > 0

# A `passage` is no scene of its own, so the ledge and the spine cost nothing to cross.
every_scene:
  add: {air: -1}

noise:
  set: {roused: true}

when:
  heard:
    if: roused and not visited(gash_out) and not visited(ballast)
    text: >
      All through the ship, small noises stop. "They know you're there," says Keane. "You'll creep
      up on nobody now."
  first_slip:
    if: air <= 4 and not visited(gash_out) and not visited(ballast)
    text: >
      The deck drops by the height of a stair. Gravel runs along the outside of the hull for a
      long time. "She's moved two metres," says Keane. "There were nine."
  second_slip:
    if: air <= 2 and not visited(gash_out) and not visited(ballast)
    text: >
      The hull grinds, swings, and stops with its stern over nothing. Your regulators have begun
      to drag. "It's two on the gauge to get home from there," says Keane. "I'll not say it again."
  # The `goto` of a `when` replaces whichever one was under way.
  out_of_air:
    if: air == 0 and scene != "last_stretch" and scene != "dunlin"
    goto: free_ascent

outcomes:
  sting:
    damage: {dice: 1d6, armour: false, bleed: false}
  kitchen_clue:
    note: >
      Whoever made the kitchen had never seen one, and copied everything. A child's heights climb
      the door frame in grooves, and stop at "N., 12". The calendar says November 2029, eleven
      years ago.
  take_chart:
    give: wreck_chart
    note: >
      Water beads on the chart in three places. One is a small island. One is far out at sea, and
      moving. The third has been scratched out by a hand that knew you were coming.
  take_captive:
    set: {captive: true}
  drop_chart:
    take: wreck_chart
    text: >
      The chart planes away into the dark, from side to side, like a plate in a sink.
  drop_captive:
    set: {captive: false}
    text: >
      The aquatoid hangs in the water a moment, looking at you. Then it goes down after the wreck.
  drop_everything:
    - {if: has(wreck_chart), run: drop_chart}
    - {if: captive, run: drop_captive}
    - take: sonic_cannon
  way_out:
    if: done(spine.ballast)
    goto: ballast
    else: {goto: gash_out}
  into_the_sea:
    who: team
    apply: false
  # With nothing in hand to lose, the price falls on whoever is acting.
  lose_a_prize:
    if: has(wreck_chart) or captive
    choose:
      lose_chart:
        label: Let the chart go
        if: has(wreck_chart)
        run: drop_chart
      lose_captive:
        label: Let the aquatoid go
        if: captive
        run: drop_captive
    else: {run: sting}

scenes:
  going_down:
    title: Three hundred metres
    tags: [passage]
    text:
      - >
        Six days ago, something broke into a seabed station, left the guns, and stole the kettle.
        This morning a patrol put a torpedo into one of their submarines. Commodore Lisle came to
        the lock to see you off. "I should like you to bring back everything," he said, "and read
        none of it."
      - >
        "One pull, Dunlin?" says Keane, and you give her one back. "Each room you stop in is one
        off the gauge. Keep two for coming home. There's a clip free on somebody's harness, so
        pick what goes on it."
    enter:
      - {if: vega.dead or okoro.dead or rask.dead or imai.dead, set: {bereaved: true}}
    actions:
      sedative:
        label: Take the sedative from the specimen kit
        stakes: It is one way to take a prisoner.
        text: >
          The dose was worked out from a photograph. {actor} tapes the syringe to one forearm.
        give: sedative
        goto: ledge
      bottle:
        label: Take the spare bottle (+1 air)
        text: >
          "Good," says Keane. "I never met anyone sorry they'd brought it."
        add: {air: 1}
        goto: ledge

  ledge:
    title: The ledge
    tags: [passage]
    text:
      - if: visited(robot)
        text: >
          You are back under the wreck's flank, between the gash and the lock.
        else: >
          It looks like a mussel the length of a church. It lies along a shelf of rotten shale,
          and a metre past its stern your lamps stop finding anything. The torpedo has left a gash
          in the bow, edged like a broken bottle. Further aft is a puckered ring that may be a
          lock. The patrol sent a salvage robot ahead of you, and its tracks lead under the hull.
      - if: vega.here and not visited(robot)
        text: >
          Vega tugs every strap on every harness, and then does it again. "Breathe small," she says.
    actions:
      look:
        label: Watch how the wreck is lying
        move: read_situation
        stakes: You are breathing while you look. A miss costs 1 air.
        answers:
          way:
            text: >
              A crab walks over the ring, and it flinches open and shuts again. It wants a light
              touch, low on the left.
            # `helps` is for the reader alone. A flag lets a better hand use the answer too.
            helps: [lock]
            set: {knows_lock: true}
          watch_out:
            text: >
              The hull is still breathing. The gash gapes and closes about once in twenty seconds,
              and the time to go is just after it has closed.
            helps: [gash]
          position: >
            Two small shapes move behind the shell in the bow. One amidships stays very still.
            Right aft is something much larger, standing up.
        6-:
          text: >
            The shale that {actor} has chosen to kneel on leaves for the abyssal plain. It is a
            hard swim back up.
          add: {air: -1}
      gash:
        label: Go in through the gash
        move: act_under_fire
        stakes: It is quick, and the edges are sharp.
        10+:
          text: >
            {actor} goes in sideways, wedges the wound open with a slab, and hands the rest of you
            through.
          goto: gills
        7-9:
          text: >
            {actor} is halfway in when the edges start to close. A blade of shell settles across
            the air hose.
          choose:
            arm:
              label: Put an arm in the way (1d6, bleeding)
              run: sting
              bleed: true
            hose:
              label: Let it nick the hose (-1 air)
              text: >
                It takes a whole roll of tape, and you all share round what is left.
              add: {air: -1}
          goto: gills
        6-:
          text: >
            The gash shuts on {actor}, and the whole ship gags. You all go in on the next gulp.
          damage: 3d6
          set: {roused: true}
          goto: gills
      lock:
        label: Work out how the lock opens
        move: act_under_fire
        stat: mind
        bonus: [{amount: 1, name: the crab, if: knows_lock}]
        stakes: It is safe, and it may be slow.
        10+:
          text: >
            {actor} strokes the rim as one might a horse's nose. It lets you in together, and
            swallows the water after you.
          goto: hold
        7-9:
          text: >
            It opens to the width of a letterbox, and seems to be thinking it over.
          choose:
            coax:
              label: Coax it the rest of the way (-1 air)
              text: >
                It is like getting a cat out from under a bed.
              add: {air: -1}
            lever:
              label: Lever it, and let the ship feel it
              text: >
                A shudder runs the length of the hull, and is answered from the bow.
              set: {roused: true}
          goto: hold
        6-:
          text: >
            It takes you in, holds you in the dark for five minutes, and hoots before it lets go.
          add: {air: -1}
          set: {roused: true}
          goto: hold
      robot:
        label: Follow the robot's tracks
        if: not visited(robot)
        stakes: It carried cutting gear. Looking costs 1 air.
        goto: robot
      wait:
        label: Wait for the lock to open by itself (-2 air)
        text: >
          In the end it opens to spit out some bilge, and you go in against the stream.
        add: {air: -2}
        goto: hold

  robot:
    title: Under the hull
    text: >
      The robot has been pinched in half. Both halves have then been put side by side, and a
      square of carpet laid over them. Its thermic lance is undamaged and still in its grip, far
      back where the hull comes down to meet the rock. The gap there is the height of a helmet,
      and less each time the wreck breathes out.
    actions:
      wrench:
        label: Crawl in and wrench the lance free
        move: act_under_fire
        stat: danger
        bonus: [{amount: -1, name: no room}]
        stakes: Four thousand tonnes are resting on gravel.
        7+:
          give: thermic_lance
        10+:
          text: >
            {actor} bends back the steel fingers one by one, and is out before the next breath.
          goto: ledge
        7-9:
          text: >
            The lance comes away. The hull comes down, gently, on one of {actor}'s boots.
          choose:
            pull:
              label: Pull the foot out (1d6, no armour)
              run: sting
            burn:
              label: Burn a way out, and be felt inside
              set: {roused: true}
          goto: ledge
        6-:
          text: >
            The wreck sighs and settles. You drag {actor} out by the fins, and the lance stays
            where it is, a good deal flatter.
          run: sting
          goto: ledge
      back:
        label: Leave it under its carpet
        goto: ledge

  gills:
    title: The gills
    text:
      - >
        You come up into air, of a kind. Red curtains hang in rows from the roof, wet, and as
        tall as sails. Half of them have been torn by the torpedo. The rest swell and sag, and
        each time they do, a warm draught goes by that would be breathable if it were cleaner.
      - if: imai.here
        text: >
          "It's the engine room," says Imai. "No. Well, yes. But I think it's also in pain."
    actions:
      tap:
        label: Rig a filter, and fill your bottles here
        once: true
        move: act_under_fire
        stat: mind
        stakes: You could gain air, or foul what you have.
        10+:
          text: >
            {actor} makes a filter out of a sock and the spare charcoal. The needles creep up. For
            the rest of the dive, everything tastes of oysters.
          add: {air: 1}
        7-9:
          text: >
            It will work, but the curtain fights the hose, and it is covered in stinging hairs.
          choose:
            grip:
              label: Hold it still by hand (1d6, no armour)
              run: sting
            pin:
              label: Pin it with a knife, and let it scream
              set: {roused: true}
          add: {air: 1}
        6-:
          text: >
            The curtain breathes in. It has most of a bottle before {actor} can shut the valve.
          add: {air: -1}
      onward:
        label: Follow the draught to a door
        text: >
          It is an ordinary door, with four panels and a knob.
        goto: kitchen

  hold:
    title: The hold
    text:
      - >
        There are about two hundred kettles. Each sits in its own cup of jelly, like an egg in a
        box. Behind them are hot-water bottles, graded by size, then a bale of blankets, and the
        heater from a bus shelter with part of the shelter attached. On the top rack, between two
        toasters, is an air cylinder stencilled KITTIWAKE.
      - if: rask.here
        text: >
          "My uncle had a shed like this," says Rask. "The doctors were very interested."
    enter:
      text: >
        You take a blanket, to wrap whatever you may find.
    actions:
      climb:
        label: Climb the racks for the cylinder
        once: true
        move: act_under_fire
        stakes: It is worth 1 air. There are a great many kettles.
        10+:
          text: >
            {actor} goes up and comes down without disturbing a lid. The cylinder was taken for a
            kind of urn, and has never been opened.
          add: {air: 1}
        7-9:
          text: >
            {actor} has the cylinder under one arm when the rack begins to lean.
          choose:
            prop:
              label: Get under the rack (1d6, no armour)
              text: >
                {actor} holds up two hundred kettles while the rest of you wedge the rack.
              run: sting
            jump:
              label: Jump clear, and let the kettles fall
              text: >
                The last lid goes round and round on the deck for some time.
              set: {roused: true}
          add: {air: 1}
        6-:
          text: >
            The cylinder lands on its valve and leaves through the kettles, end over end. Nobody
            aboard can have missed it.
          set: {roused: true}
      onward:
        label: Try the door beyond the blankets
        if: not visited(kitchen)
        text: >
          It is an ordinary door, with four panels and a knob.
        goto: kitchen
      back:
        label: Go back to the spine
        if: visited(kitchen)
        goto: spine

  # Both ways in lead here, so nobody can miss the clue that the next mission needs.
  kitchen:
    title: The kitchen
    text:
      - >
        There is a table, a range, three chairs and a cat. They are all one piece with the floor,
        and all made of shell. The taps do not turn. The chairs are perfect in front, down to a
        cigarette burn, and as blank as eggs behind, where nobody ever looked.
      - >
        Over the sink is a window, with the view laid into it in mother-of-pearl: a small harbour,
        and a lighthouse that leans. You turn a camera on it for Keane. She tells you the water
        temperature, which you had not asked for.
      - if: okoro.here
        text: >
          Okoro has wiped his feet. "Somebody was very happy here," he says, "and I believe that
          he usually sat facing the range."
    enter:
      note: >
        The submarine was carrying a human kitchen, grown in shell as somebody remembers it. Its
        window shows a harbour with a crooked lighthouse.
    actions:
      study:
        label: Go over the room inch by inch
        move: gather_information
        stakes: It is hard to hurry in here.
        10+:
          run: kitchen_clue
        7-9:
          text: >
            There is writing on the door frame and on the wall, too shallow for a lamp to show.
            You would have to take rubbings.
          choose:
            rub:
              label: Take the rubbings (-1 air)
              add: {air: -1}
              run: kitchen_clue
            leave:
              label: Leave it unread, as ordered
              text: >
                It would please the Commodore, at least.
        6-:
          text: >
            {actor} lays a hand on the cat. It is warm, and it purrs, in a voice that has been
            guessed at and is forty times too loud.
          set: {roused: true}
      onward:
        label: Leave by the back door
        goto: spine

  spine:
    title: The spine
    tags: [passage]
    text:
      # A hub is read many times, so only the first visit gets the long description.
      - if: visited(spine)
        text: >
          You are back in the spine. The water on its floor has moved further aft.
        else: >
          Where the yard should be, a ribbed passage runs the length of the ship. Forward, a light
          pulses behind a membrane, and a vein just wider than your shoulders runs towards it
          through the wall. From a side chamber comes a small, repeated rustle. Aft is a rack of
          weapons, and something standing in front of it. A shaft in the floor leads down to the
          ballast.
      - if: not visited(spine)
        text: >
          Warm, clean air is leaking from a slit overhead. "The chart will be in the bow," says
          Keane. "You've air for the job or for sightseeing. Pick."
      - if: captive and not visited(chart_room)
        text: >
          The aquatoid rides on somebody's back, with one hand wound into the harness.
      - if: air > 2
        text: >
          The gauge says {air}, and getting home takes 2.
        else: >
          The gauge says {air}. Stop in one more room, and you will run dry on the way home.
    actions:
      bridge:
        label: Go forward and take the bridge
        if: not visited(bridge) and not visited(vein)
        stakes: A fight, and then the chart. At least 2 air.
        goto: bridge
      vein:
        label: Crawl forward through the vein
        if: not visited(bridge) and not visited(vein)
        stakes: The chart with no fight, unless they have heard you. At least 2 air.
        goto: vein
      sick_bay:
        label: Look into the side chamber
        stakes: Something in there is alive. At least 1 air.
        if: not visited(sick_bay)
        goto: sick_bay
      armoury:
        label: Go aft to the weapons
        stakes: A weapon for Fulmar, and its keeper. At least 1 air.
        if: not visited(armoury)
        goto: armoury
      berths:
        label: Climb up to the warm air
        if: not visited(berths)
        stakes: It costs 1 air to look, and there may be more to gain.
        goto: berths
      hold:
        label: Look into the cargo hold
        stakes: It costs 1 air.
        if: not visited(hold)
        goto: hold
      gash:
        label: Leave the wreck by the gash
        stakes: A climb, for someone agile. There is no coming back.
        goto: sleepwalker
      ballast:
        label: Leave by way of the ballast
        stakes: A wild ride, for someone strong. There is no coming back.
        goto: sleepwalker

  berths:
    title: The berths
    text:
      - >
        Sixty shells stand open along a gallery, each as long as a bath and lined with stolen
        bedding. None has been slept in. They are all different sizes, and one has a bulge in its
        side, to allow for a bad hip. The smallest is at the end, by itself, with a night light.
        Sweet air is blowing into every one of them through a soft pipe.
      - >
        "Say that again," says Keane. "Sixty, and made to measure?"
      - if: okoro.here
        text: >
          "These are very well thought out," says Okoro unhappily. "I would have put the pillow
          there myself."
    actions:
      fill:
        label: Lie in one, and fill the bottles
        move: act_under_fire
        stat: awareness
        stakes: It is worth 2 air. The lid closes when it thinks you are asleep.
        10+:
          text: >
            {actor} notices that the lid sinks a little with each slow breath, and so lies there
            panting and fidgeting until the last bottle is full.
          add: {air: 2}
          goto: spine
        7-9:
          text: >
            It is the most comfortable bed that {actor} has ever been in. Half the bottles are
            done, and the lid is nearly down.
          choose:
            knee:
              label: Keep a knee in it for +2 air (3d6)
              damage: 3d6
              add: {air: 2}
            roll_out:
              label: Roll out now, with half (+1 air)
              add: {air: 1}
          goto: spine
        6-:
          text: >
            It is a quarter of an hour before the lid can be got up again. {actor} has been
            dreaming of a bus, in the rain, and is annoyed to be woken.
          add: {air: -1}
          goto: spine
      down:
        label: Touch nothing, and climb down
        goto: spine

  vein:
    title: The vein
    text:
      - >
        You go on your elbows, in single file, in something like warm porridge. The wall is thin
        enough to see through. On the other side of it two aquatoids are working at a bank of
        soft controls, trying the same three over and over. One has a great slack throat.
        The vein passes a hand's breadth behind its head.
      - if: tuala.here
        text: >
          "Does anyone else feel a pulse?" Tuala breathes. "Should we perhaps move on the beat?"
    enter:
      if: roused
      text: >
        They know that you are aboard. The one with the throat has been feeling along the wall,
        and now it opens the vein with a fingernail and lets you out on the floor.
      goto: bridge
    actions:
      creep:
        label: Lead the way past, between heartbeats
        move: act_under_fire
        stat: awareness
        stakes: If they notice, you arrive on the bridge lying down.
        10+:
          text: >
            {actor} learns the ship's pulse and moves you along inside it, a forearm at a time.
          goto: chart_room
        7-9:
          text: >
            The crier turns round and looks straight at the wall. A valve is closing on {actor}'s
            ribs.
          choose:
            still:
              label: Lie still and be squeezed (2d6)
              damage: 2d6
            back:
              label: Back off until it loses interest (-1 air)
              add: {air: -1}
          goto: chart_room
        6-:
          text: >
            A buckle snags. The vein splits from end to end and delivers you on to the bridge.
          set: {roused: true}
          goto: bridge
      cut:
        label: Cut through the wall, and attack
        goto: bridge

  bridge:
    title: The bridge
    text:
      - >
        The bridge is a bowl, with a coral pulpit at the far side and an alcove behind that. The
        two aquatoids have been trying to start a ship with no back to it. They have worn the skin
        off their fingers.
      - if: roused
        text: >
          Both are facing you, pistols up, and the crier's throat is already filling.
        else: >
          Neither has looked round yet.
    fight:
      zones:
        rim: {name: Rim}
        bowl: {name: Bowl}
        pulpit: {name: Coral pulpit, cover: true}
      enemies:
        crier:
          kind: aquatoid_crier
          zone: bowl
          alert: roused
          on_alarm:
            text: >
              The cry goes through the hull, and the ship tries to swim. You spend a long minute
              being thrown about, and breathing hard.
            set: {roused: true}
            add: {air: -1}
        helm: {kind: aquatoid, name: Aquatoid pilot, zone: pulpit, alert: roused}
      won:
        - text: >
            The controls go on twitching for a while by themselves.
        - if: crier.captured or helm.captured
          text: >
            When you next look, your prisoner has slid out of its own skin and gone down a drain,
            leaving the knots tied. You will need one that has a reason to stay.
    actions:
      onward:
        label: Go through to the alcove
        if: won(bridge)
        goto: chart_room
      retreat:
        label: Give up the chart, and fall back
        if: round >= 2 and not won(bridge)
        goto: spine

  chart_room:
    title: The chart
    text:
      - >
        It grows from the wall of the alcove on a stalk as thick as a wrist: a scallop the size of
        a tea tray, ribbed with every ridge and trench between Greenland and Spain. It is as thin
        as a fingernail. A nerve runs up the stalk, and the shell is starting to go grey at the
        edges as the ship dies.
      - if: imai.here
        text: >
          "Nought point four millimetres," says Imai, and puts his hands behind his back.
    actions:
      unpick:
        label: Trace the nerve, and unpick it
        move: act_under_fire
        stat: mind
        bonus: [{amount: -1, name: a dying nerve}]
        stakes: One wrong thread, and it will shatter.
        10+:
          - text: >
              {actor} ties off eleven threads in the right order. The stalk lets go.
          - run: take_chart
          - goto: spine
        7-9:
          text: >
            There are far more threads than there seemed, and the last few are live.
          choose:
            slowly:
              label: Take them one at a time (-2 air)
              text: >
                There are forty-one. Nobody else moves until the last is tied.
              add: {air: -2}
            bite:
              label: Pull them all (2d6, no armour)
              text: >
                {actor} lights up like a jellyfish, and does not drop it.
              damage: {dice: 2d6, armour: false, bleed: false}
          run: take_chart
          goto: spine
        6-:
          text: >
            The stalk clenches. The North Atlantic breaks into about a thousand pieces, and
            {actor} is left holding Rockall.
          goto: spine
      lance:
        label: Lance out the whole piece of wall (-1 air)
        uses: thermic_lance
        text: >
          {actor} cuts a wide, slow circle, and the chart comes away without knowing it. The lance
          burns the same air that you do.
        add: {air: -1}
        run: take_chart
        goto: spine
      leave:
        label: Leave it growing
        goto: spine

  sick_bay:
    title: The side chamber
    text:
      - >
        An aquatoid lies in a niche, and has been dead since the torpedo. Another stands over it,
        with a notch out of the left side of its crest. It has a tea towel. It spreads this over
        the dead one and tucks it in all round, and waits, and feels the forehead. The towel is
        too short. It pulls it down over the feet and begins again.
      - >
        It has seen you. Its pistol is on the shelf, within reach, and it goes on tucking.
      - if: dunmore.here
        text: >
          "Seen that on a few stairwells, chief," says Dunmore. "It won't shift
          till the job's done."
    actions:
      blanket:
        label: Help it to cover the body
        move: communicate
        bonus: [{amount: -2, name: no blanket, if: not visited(hold)}]
        stakes: It may come with you. It may misunderstand, and it is armed.
        10+:
          - if: visited(hold)
            text: >
              {actor} shakes out the blanket from the hold, and it takes the other end.
            else: >
              {actor} kneels, and lays a kit bag over the feet, where the towel stops.
          - text: >
              The dead one is covered from crest to heels. The other stands a moment with nothing
              to do. Then it feels {actor}'s glove, finds it cold, and will not let go.
          - run: take_captive
          - goto: spine
        7-9:
          text: >
            It understands that you are cold, and that you have come to be put to bed. It clears a
            niche, and pulls at {actor}'s helmet.
          choose:
            submit:
              label: Lie down and be tucked in (-2 air)
              text: >
                It takes great pains. When {actor} gets up again it follows, with the towel.
              add: {air: -2}
              run: take_captive
              goto: spine
            seize:
              label: Seize it while it is close
              goto: struggle
        6-:
          text: >
            {actor} touches the dead one's face, and it is the wrong thing to touch. The pistol
            goes off once. When your eyes clear, the niche is empty and a drain is closing.
          damage: 3d6
          goto: spine
      needle:
        label: Use the sedative while its back is turned
        uses: sedative
        move: act_under_fire
        bonus:
          - {amount: -1, name: thick skin}
          - {amount: -1, name: it is wary, if: roused}
        stakes: There is one dose, and its skin is like a tyre.
        10+:
          text: >
            It finishes the corner that it was doing, and folds up into {actor}'s arms. It weighs
            about as much as a wet coat.
          run: take_captive
          goto: spine
        7-9:
          text: >
            Half the dose goes in. It has {actor} by the throat, and is getting
            sleepy rather slowly.
          choose:
            outlast:
              label: Outlast it (2d6)
              damage: 2d6
            stand_off:
              label: Break free, and wait for it (-1 air)
              add: {air: -1}
          run: take_captive
          goto: spine
        6-:
          text: >
            The needle bends. The aquatoid looks at it, and reaches for the shelf.
          goto: struggle
      rush:
        label: Take it by force
        stakes: Shots will only drive it off. Use a tazer or a sedative.
        goto: struggle
      leave:
        label: Leave it to its work
        goto: spine

  struggle:
    title: Between the niches
    text: >
      It backs against the niche and spreads one arm across it. The other holds the pistol, upside
      down at first. There is a drain by its foot that it could be through in a second, and it
      keeps not looking at it.
    enter:
      tip: >
        To take an enemy alive, make it helpless and then capture it. A tazer does that at a
        touch. A sedative needs someone to grab it first. This one will flee at the first wound.
    fight:
      enemies:
        mourner: {kind: wreck_mourner}
      won:
        if: mourner.captured
        text: >
          You roll it in a cargo net. It works one hand out through the mesh, and holds on to the
          tea towel.
        run: take_captive
        else: >
          You have the chamber to yourselves, and the tea towel.
    actions:
      back:
        label: Go back to the spine
        goto: spine

  armoury:
    title: The armoury
    text:
      - >
        The racks are furred with disuse. In front of them stands a thing like a lobster, two and
        a half metres tall, asleep on its feet. Someone has chalked a line on the deck well clear
        of it, and all the small footprints keep to the far side. Across its arms lies a sonic
        cannon with a crack down the throat.
      - if: rask.here
        text: >
          Rask looks at the cannon as other people look at the sea. "That would mend," she says.
    actions:
      lift:
        label: Ease the cannon out of its arms
        move: act_under_fire
        stakes: If it wakes, darts will bounce off it.
        10+:
          text: >
            {actor} lifts the cannon and slides a length of rack into its place. The claws close on
            that, and it sleeps on.
          give: sonic_cannon
          goto: spine
        7-9:
          text: >
            The cannon comes. So does one claw, which closes drowsily round {actor}'s arm.
          choose:
            wait:
              label: Wait for it to let go (-1 air)
              add: {air: -1}
            drag:
              label: Drag the arm out (1d6, bleeding)
              run: sting
              bleed: true
          give: sonic_cannon
          goto: spine
        6-:
          text: >
            The muzzle knocks against the rack. Two eyes come up on their stalks, one after the
            other.
          goto: lobster
      lance:
        label: Put the lance through it as it sleeps
        uses: thermic_lance
        move: deal_damage
        stakes: It had better be the right place.
        7+:
          set: {sleeper_down: true}
        10+:
          text: >
            {actor} finds the seam under the jaw. It stays standing, and smells like a good
            restaurant.
          give: sonic_cannon
          goto: spine
        7-9:
          text: >
            It is dead, but its arms have not been told, and they are closing.
          choose:
            snatch:
              label: Reach in for the cannon (2d6)
              damage: 2d6
              give: sonic_cannon
            let_be:
              label: Stand back, and see it crushed
              text: >
                The cannon goes like a meringue.
          goto: spine
        6-:
          text: >
            It is the wrong place.
          goto: lobster
      leave:
        label: Keep behind the chalk, and go back
        goto: spine

  lobster:
    title: Over the line
    text: >
      It drops the cannon and walks through a rack without noticing. It moves like someone looking
      for the bathroom at four in the morning, and its claws open and shut on whatever they meet.
      The door behind you is too small for it, and will hold it for a while.
    fight:
      zones:
        door: {name: Doorway}
        racks: {name: Racks}
      enemies:
        sleeper: {kind: lobster_man, zone: racks}
      won:
        text: >
          It kneels, and seems relieved to be lying down at last. The cannon has
          rolled to your feet.
        give: sonic_cannon
        set: {sleeper_down: true}
    actions:
      out:
        label: Get out through the door
        goto: spine

  # Both exits come through here. It is a `passage`, so that the way home still costs only 2 air.
  sleepwalker:
    title: Both walls
    tags: [passage]
    text:
      - if: sleeper_down
        text: >
          The ship starts to roll. Aft, the dead lobster man goes sliding from wall to wall, and
          you are glad that you saw to it.
        else: >
          The ship starts to roll, and that wakes what was standing aft. It comes up the spine
          with its eyes shut, a lobster two and a half metres tall, touching both walls. A stanchion
          gets in its way, and it snips that through. It is between you and the way out. Somebody
          will have to lead it past a doorway while the rest stand very flat inside.
      - if: imai.here and not sleeper_down
        text: >
          "That was forty millimetres thick," says Imai. "My neck's about a hundred and ten. No.
          That doesn't help."
    enter:
      if: sleeper_down
      run: way_out
    actions:
      lure:
        label: Lead it past, and duck under its arm
        move: act_under_fire
        bonus:
          - {amount: -1, name: no room}
          - {amount: -1, name: it has heard you, if: roused}
        stakes: A miss is 5d6 damage. Send somebody who is fit.
        10+:
          text: >
            {actor} walks backwards, tapping a spanner on the wall, and drops flat. It steps over,
            and goes on towards the bow.
          run: way_out
        7-9:
          text: >
            It follows too well. {actor} has run out of passage, and a claw is feeling along the
            wall at the height of a chest.
          choose:
            dive:
              label: Dive between its legs (4d6)
              text: >
                Most of {actor} is through when the claw comes down.
              damage: 4d6
            freeze:
              label: Keep still until it forgets (-2 air)
              text: >
                It falls asleep again, with one claw resting on {actor}'s shoulder. It is a long
                time before the ship tips it onward.
              add: {air: -2}
          run: way_out
        6-:
          text: >
            The deck rolls the wrong way, and hands {actor} to it. It squeezes, loses interest, and
            walks on.
          damage: 5d6
          run: way_out
      lie_flat:
        label: Lie down, and be walked over (3d6 each)
        text: >
          It has more feet than you had thought.
        then: {who: team, damage: 3d6}
        run: way_out

  gash_out:
    title: The way up
    text:
      - >
        The wreck has rolled, and the gash is now in the ceiling, at the top of ten metres of wet
        ribs. The sea comes through it in gulps. Someone will have to climb with a line, and then
        haul up everything else between one gulp and the next.
      - if: vega.here
        text: >
          "People first," says Vega. "Then things."
    actions:
      climb:
        label: Climb, and haul everything up after
        move: act_under_fire
        bonus: [{amount: -1, name: wet ribs}]
        stakes: On a miss, you lose one thing that you came for.
        10+:
          text: >
            {actor} goes up the ribs without a slip. The last load clears the edge as it snaps shut.
          goto: last_stretch
        7-9:
          text: >
            The last load jams in the gap, and the gap is closing.
          choose:
            brace:
              label: Hold the edges apart (2d6, no armour)
              text: >
                {actor} stands in the wound, bent double, while the load is dragged past.
              damage: {dice: 2d6, armour: false, bleed: false}
            again:
              label: Lower it, and try again (-1 air)
              add: {air: -1}
          goto: last_stretch
        6-:
          text: >
            The gash bites through the line. You all get out, but there is more on the falling
            end than {actor} can catch.
          run: lose_a_prize
          goto: last_stretch
      unburdened:
        label: Leave everything, and just get out
        run: drop_everything
        goto: last_stretch

  ballast:
    title: The ballast
    text:
      - >
        The bottom of the ship is a row of bladders, each as big as a van and full of sea. A
        knot of muscle holds them all shut. If it let go, the wreck would jump off the ledge
        for perhaps half a minute, and you could leave with the water, most of the way home.
      - >
        "I didn't hear that plan," says Keane. "I'm moving the Dunlin for my own reasons."
    actions:
      blow:
        label: Force the knot, and ride the water out
        move: act_under_fire
        stat: danger
        bonus: [{amount: -1, name: the knot}]
        stakes: It may save 1 air, or batter everyone and cost you a prize.
        10+:
          text: >
            {actor} puts a shoulder into the knot and heaves. You are sneezed into the Atlantic in
            one bundle, with all that you own, and halfway to the Dunlin.
          add: {air: 1}
          goto: last_stretch
        7-9:
          text: >
            The knot gives all at once. You can hold on to the vent or to what you are carrying.
          choose:
            cargo:
              label: Hug the cargo, and be battered (2d6 each)
              who: team
              damage: 2d6
            vent:
              label: Hold on, and go when it slackens (-1 air)
              add: {air: -1}
          goto: last_stretch
        6-:
          text: >
            Only one side empties. The ship turns over twice with you inside it, and throws you
            out in different directions.
          then: {who: team, damage: 1d6}
          run: lose_a_prize
          goto: last_stretch
      unburdened:
        label: Leave everything, and squeeze out by a vent
        run: drop_everything
        goto: last_stretch

  last_stretch:
    title: Open water
    text:
      - >
        Below you the ledge lets go. The wreck slides off with one window still shining, and
        forty metres of cliff go after it. The Dunlin's lamp is just overhead. Then the water
        that is following the wreck down arrives, and the lamp starts to get smaller.
      - if: okoro.here
        text: >
          "I should be most obliged," says Okoro, a word at a time, "if somebody
          would take my hand."
    enter:
      run: into_the_sea
    actions:
      swim:
        label: Swim for the Dunlin with all you have
        move: act_under_fire
        # Air that was saved inside the wreck is worth something here.
        bonus:
          - {amount: -1, name: the current}
          - {amount: 1, name: air in hand, if: air >= 4}
          - {amount: -1, name: a passenger, if: captive}
        stakes: On a miss, you must drop everything or risk your lives for it.
        10+:
          text: >
            {actor} strikes out sideways, finds the edge of the current, and gets a clip on to the
            Dunlin's skid. The line comes taut with everyone on it.
          goto: dunlin
        7-9:
          text: >
            {actor} has the skid in one hand and the line in the other, and the line is too heavy.
          choose:
            hold_on:
              label: Hold on to both (4d6, no armour)
              text: >
                You all hear the shoulder go. The hand stays shut.
              damage: {dice: 4d6, armour: false, bleed: false}
            lighten:
              label: Lighten the line, and lose a prize
              run: lose_a_prize
          goto: dunlin
        6-:
          text: >
            You are carried down thirty metres, among pieces of cliff, and go on sinking. "Open
            your hands," says Keane. "Both of them. Now, please."
          choose:
            open_hands:
              label: Do as she says, and lose it all
              run: drop_everything
            cling:
              label: Curl round it (3d6 each, no armour)
              if: has(wreck_chart) or captive or has(sonic_cannon)
              text: >
                The shale goes by for a long time. Then a grapnel comes down through it, with Keane
                swearing on the other end.
              who: team
              damage: {dice: 3d6, armour: false, bleed: false}
          goto: dunlin
      unburdened:
        label: Drop everything, and float up
        run: drop_everything
        goto: dunlin

  free_ascent:
    title: Empty
    text:
      - >
        The next breath stops halfway. The ship goes over the edge at about the same moment, and
        splits along its back, and you are in open water with the Dunlin sixty metres above you.
      - >
        "Breathe out all the way up," says Keane. "Hum, if it helps. I don't say I'll get you out.
        I say I'm here."
    enter:
      run: into_the_sea
    actions:
      kick:
        label: Kick for the light, and keep hold of it all
        move: act_under_fire
        bonus: [{amount: -2, name: no air}]
        stakes: Sixty metres on one breath, loaded.
        10+:
          text: >
            {actor} hums the whole way, one flat note, and tows the rest of you into the lock.
          goto: dunlin
        7-9:
          text: >
            At forty metres the edges of everything turn grey.
          choose:
            shed:
              label: Shed the load
              run: drop_everything
            burst:
              label: Keep it (2d6 each, no armour)
              who: team
              damage: {dice: 2d6, armour: false, bleed: false}
          goto: dunlin
        6-:
          text: >
            The lamp seems quite close, and then it seems not to matter.
          then: {who: team, run: sting}
          take: [wreck_chart, sonic_cannon]
          goto: over_the_edge
      go_limp:
        label: Drop it all, and let Keane fish for you
        run: drop_everything
        goto: over_the_edge

  dunlin:
    title: The Dunlin
    tags: [passage]
    text:
      - >
        The lock drains. For a while you lie on the grating and breathe, wastefully.
      - if: captive
        text: >
          The aquatoid is stowed in the specimen tank. Presently a grey hand comes over the rim,
          and lays a tea towel on the nearest wet shoulder.
      - if: has(sonic_cannon)
        text: >
          The cannon has been given a seat of its own, and a strap.
      - if: vega.here
        text: >
          Vega counts you, twice, and only then takes off her helmet.
      - if: not bereaved and (vega.dead or okoro.dead or rask.dead or imai.dead)
        text: >
          Keane asks for the number aboard, and is given it. "Say again," she says, though the line
          is perfectly clear.
    actions:
      surface:
        label: Give Keane one pull, and go home
        # Of several `goto`s, the last one reached wins.
        then:
          - {if: captive, set: {captive_taken: true}}
          - {if: has(wreck_chart), set: {chart_saved: true}, take: wreck_chart}
          - goto: empty_handed
          - {if: captive_taken or chart_saved, goto: one_prize}
          - {if: captive_taken and chart_saved, goto: full_haul}

endings:
  full_haul:
    result: victory
    title: Full haul
    text:
      - >
        The cooks have named the aquatoid Pilchard before the tank is off the trolley. Commodore
        Lisle looks at it for a long time, and at the chart hardly at all. Then he sees your
        photograph of the kitchen, and asks if he might sit down.
      - >
        The island on the chart is called Skerrow. Keane says so before anyone has fetched the
        atlas, with her eyes on the picture of the leaning lighthouse. "I went there once," she
        says. "For a funeral." She takes her tea to the radio room and shuts the door.

  one_prize:
    result: victory
    title: What you could carry
    text:
      - if: chart_saved
        text: >
          The chart lies in a tray in Fulmar's wet lab, sweating its three beads. Commodore Lisle
          thanks each of you by name. The bead on the island has grown since you found it, and by
          evening it is the size of a grape.
        else: >
          The cooks name the aquatoid Pilchard. It has folded everything in its tank that will
          fold. Commodore Lisle thanks each of you by name, and asks, in passing, whether it has
          tried to say anything.
      - >
        Your photograph of the kitchen window goes round the mess, and nobody can place the
        harbour until it reaches Keane. "Skerrow," she says. "That's the crooked light. I went
        there once, for a funeral." She passes it on, and does not finish her dinner.

  empty_handed:
    result: partial
    title: Only a photograph
    text:
      - >
        You have brought back eleven photographs of a kitchen. Commodore Lisle says that he is
        very glad to see you, and he is. He goes through the pictures once, squares the edges,
        and locks them in his desk.
      - >
        But Keane saw the window when you did. She stops you in the corridor that night. "It's
        Skerrow," she says. "The light was built crooked. I went there once, for a funeral. They'll
        be going there next, and we've no way of knowing when."

  over_the_edge:
    result: defeat
    title: Over the edge
    text:
      - >
        Keane flies the Dunlin down the cliff by wire and gathers you up with the sample arm. You
        know nothing about it until the next day. The wreck is four kilometres down by then, with
        everything that you went for.
      - &window >
        Later a trawler nets a kitchen window, whole, with a harbour and a leaning lighthouse laid
        into it in pearl. Keane needs one look. "Skerrow," she says. "I went there once, for a
        funeral."

  wiped_out:
    result: defeat
    title: Dead weight
    text:
      - >
        Keane has worked out your air to the minute. She goes on calling for an hour after it.
      - *window

  aborted:
    result: defeat
    title: Called up
    text:
      - >
        "Come up, so," says Keane. You are still in sight of the ledge when it gives way, and the
        wreck goes down with its cargo unread.
      - *window
