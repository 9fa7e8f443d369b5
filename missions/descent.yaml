# The finale of the campaign, and the one to copy for paying off earlier choices. Six carried
# flags open easier roads and better endings, and one road and one victory need none of them.
id: descent
title: Four Pulls
summary: >
  One bell, one line, seven kilometres. Cross a city of a million sleeping soldiers without waking
  it, and decide what is owed to the man who keeps it asleep. About half an hour.

vars:
  waking: {start: 2, min: 0, max: 6, label: Waking}
  nell_here: false
  # Who is to have the chair: nobody yet, `shared`, `lisle`, `one_of_you` or `the_mine`.
  watch: undecided
  second_chair: false
  steadied: false
  taken_up: false
  # The campaign sets these. Played alone, the team has the yoke and Lisle, and Keane knows about
  # the tape; Nell has still to be found, and hands for the yoke to be won.
  town_saved: {start: false, carried: true}
  nell_safe: {start: false, carried: true}
  keane_told: {start: true, carried: true}
  pilchard_trusts: {start: false, carried: true}
  has_yoke: {start: true, carried: true}
  lisle_comes: {start: true, carried: true}

enemies:
  riser:
    name: Tasoth
    text: >
      Wide awake, and it will not run. It throws pulsers at anyone who bunches up. Spread out, or
      hurt it while its arm is back.
    items: [sonic_rifle, pulser]
    armour: 1
    special: {does: grenade, with: pulser, first: 1, every: 2}

objectives:
  chair:
    label: Reach the chair
    done: visited(kitchen)
  asleep:
    label: Keep the city asleep
    done: visited(taken_over) or visited(the_bell) or visited(asking)
  taken:
    label: Bring up the taken
    done: taken_up
  tam:
    label: Bring up Tam
    done: ending == "the_watch" or ending == "relieved" or ending == "one_stays"

noise:
  text: >
    The noise goes away through the city, and comes back as a sigh.
  run: stir

when:
  # However badly the journey goes, the player meets Tam, and has one chance to steady him.
  sent_for:
    if: waking >= 6 and scene != "kitchen" and not visited(kitchen)
    text: >
      The whole city draws a breath and holds it. He knows that he is losing them, and for the first
      time he wants something at once. Nurses pour out of the walls, pick you up, and run: up a
      hill, through a green door. Unless somebody can steady him, this will be a short visit.
    goto: kitchen
  awake:
    if: waking >= 6 and visited(the_line)
    goto: the_waking

outcomes:
  stir:
    - add: {waking: 1}
    - if: waking == 3
      text: >
        The floor has been rising and falling under you, very slightly. Now it misses a breath.
    - if: waking == 5
      text: >
        Far off, in every direction, there is a sound of lids being tried from inside. The city
        will not stand one more disturbance.
  sting:
    damage: {dice: 1d6, armour: false, bleed: false}
  kitchens_clue:
    set: {second_chair: true}
    note: >
      Each kitchen corrects the one before: the range, the damp patch, the smell. But from the
      ninth on there is always a second chair, pulled out. They think it is a fault in the
      furniture. He has been wanting someone to sit down with him.
  nell_wakes:
    - set: {nell_here: true}
    - text: >
        Nell coughs up a pint of something like egg white, and looks at the street, the sky and
        you. "That's not where the bins go," she says. Then, "He's here, isn't he? Give me a lamp."
  elder_yields:
    text: >
      The elder moves one pace to the left. As you pass, it takes hold of each of you and wipes
      your boots.
    goto: brae
  taken_rise:
    - set: {taken_up: true}
    - text: >
        The cradles let go of their stalks. They go up through the roof of the false sky in ones
        and twos, turning over, each with somebody's quilt inside.
  company:
    if: not steadied
    text: >
      It is a long time since anyone asked him anything. His breathing lengthens.
    set: {steadied: true}
    add: {waking: -1}

scenes:
  ardent:
    title: The Ardent
    tags: [passage]
    text:
      - >
        Seven kilometres under this ship, in a city called T'Leth, a million soldiers sleep for as
        long as one waking mind sits in a chair and breathes for them. For eleven years that has
        been Tam Isbister, a diver, whose line Keane cut to save the ship. He has about a day left.
      - >
        It is the same ship. She has had it towed from the breaker's, and has had the axe taken
        off the wall. Beside the bell stands a crate from the Admiralty, with a limpet mine in
        it, for the heart of the place. In case, says the label.
      - if: not keane_told
        text: >
          All that has kept him going is a tape of her voice, saying "Ten more minutes, Tam."
          Nobody has told her that.
        else: >
          She knows now about the tape of her voice that has kept him going: "Ten more minutes,
          Tam."
    enter:
      if: nell_safe
      set: {nell_here: true}
    actions:
      take_mine:
        label: Sign for the mine, and board the bell
        stakes: It can be used once, on anything.
        text: >
          {actor} stows it under the seat. Keane looks at the horizon until that has been done.
        give: limpet_mine
        goto: bell
      leave_mine:
        label: Leave the mine, and take a medkit instead
        text: >
          The bosun sits down on the crate, and says that he never saw it.
        give: medkit
        goto: bell

  bell:
    title: Bell One
    tags: [passage]
    text:
      - >
        "One pull?" says Keane, and you give it, on a real line for once. The port goes green,
        then blue, then shows your own faces. The drop takes three hours.
      - if: nell_here
        text: >
          Tam's daughter Nell spends them finding fault with the valves.
      - if: lisle_comes
        text: >
          Commodore Lisle, who once found Tam and put him back, has shaved twice.
      - if: pilchard_trusts
        text: >
          Pilchard, your aquatoid, has got a sock from somewhere and put it on the coldest pipe.
      - if: has_yoke
        text: >
          The yoke lies coiled on the floor: twelve linked collars, made to share the chair.
      - if: imai.here
        text: >
          "Six thousand," says Imai. "Six thousand one. I'm going to stop saying them. Six two."
      - >
        Near the bottom the bell stops, with a jerk that lifts you off the bench.
    actions:
      look_out:
        label: Put a lamp to the port
        goto: snag

  snag:
    title: The same place
    text:
      - >
        A stalk as thick as a chimney has closed round the bell's frame. There is an old scar on
        it, the width of a cable. It begins to draw down, and over the wire you hear the Ardent's
        crockery go, and a man shouting that the rail is under.
      - >
        "Nineteen degrees of heel," says Keane. "Twenty-two. The captain's asking where the axe
        is. I'm staying where I am, so you might do something."
    enter:
      tip: >
        Waking is the only clock. Mistakes and loud weapons add to it, and at 6 the city wakes.
        Getting Tam out of the chair may add one for each of the team, so keep it low.
    actions:
      swim:
        label: Go outside, and unshackle the frame
        move: act_under_fire
        stakes: The stalk is still tightening.
        10+:
          text: >
            {actor} knocks out three pins. The bell drops out of its frame, and the stalk carries
            the frame tenderly away.
          goto: gate
        7-9:
          text: >
            The last pin is bent, and the stalk is closing on the hand that holds it.
          choose:
            hand:
              label: Work it out by hand (1d6, no armour)
              run: sting
            hammer:
              label: Use the sledge, and be heard (+1 Waking)
              run: stir
          goto: gate
        6-:
          text: >
            The frame folds with {actor} inside it. The bell tears free, falls the last forty
            metres, and lands like a church.
          run: stir
          damage: 2d6
          goto: gate
      slack:
        label: Tell Keane to pay out, and let it take you
        stakes: The city will know that something has arrived. Waking rises by 1.
        text: >
          She lets the drum run. The ship comes upright, and the stalk sets you down on a shelf,
          as one puts a cup out of a child's reach. "That's all it wanted," says Keane. "Slack."
          She reads you the tension on the line, which is nil, several times.
        run: stir
        goto: gate

  gate:
    title: T'Leth
    text:
      - >
        Your lamps show a wall, and go on showing it however far you tip your head. It is a ship,
        but it has lain here so long that it has foothills. You walk towards it, paying out the
        line behind you.
      - >
        There is a gate, with air behind it, and a lobster man asleep on its feet in the middle.
        Higher up, a row of slits opens and shuts in time with something.
      - if: vega.here
        text: >
          Vega looks up for longer than she has ever looked at anything. "Just a wreck," she says.
    actions:
      survey:
        label: Lie in the silt, and study the wall
        move: read_situation
        stakes: Something may study you back.
        answers:
          way:
            text: >
              The slits are gills. They stay open for a slow count of six on the in-breath, and
              would carry you through.
            helps: [gills]
          watch_out:
            text: >
              The lobster man's feelers lie across the floor of the gate like tripwires. The left
              one is broken, and leaves a gap.
            helps: [creep]
          control:
            text: >
              The breathing is a man's, with a catch at the top. Everything here is keeping time
              with a pair of lungs that have had enough.
        6-:
          text: >
            The silt that {actor} is lying on turns over, and settles again with its back to you.
          run: stir
      nurses_door:
        label: Follow Pilchard to the nurses' door
        if: pilchard_trusts
        text: >
          It is behind a boulder, waist high, and worn smooth by sixty-five million years of small
          hands. Somebody has recently put down a mat.
        goto: dormitory
      breach:
        label: Let Lisle show you the way that he went in
        if: lisle_comes
        stakes: It has had ten years to heal. Whoever goes first takes 2d6, with no armour.
        text: >
          He walks straight to it. Six sets of air tanks are stacked by the hole, and he touches
          each as he goes by, and says a surname. The edges have grown teeth since his day, and
          {actor} breaks them off for the rest.
        damage: {dice: 2d6, armour: false, bleed: false}
        goto: dormitory
      gills:
        label: Ride the breath in through the gills
        move: act_under_fire
        stat: awareness
        stakes: They shut hard.
        10+:
          text: >
            {actor} listens for the catch, and drops an arm. You are inhaled, and set down on a
            wet ledge in the dark.
          goto: dormitory
        7-9:
          text: >
            The breath is a short one. The slit is closing, with the line and {actor} still in it.
          choose:
            squeeze:
              label: Be squeezed through (2d6)
              damage: 2d6
            prop:
              label: Jam it open, and choke the city (+1 Waking)
              run: stir
          goto: dormitory
        6-:
          text: >
            You go in on the wrong breath, and are sneezed. You land in the gate, on the lobster
            man's feelers.
          run: stir
          goto: porter
      creep:
        label: Creep past the lobster man
        move: act_under_fire
        stakes: It is the worst thing here to wake.
        10+:
          text: >
            {actor} lifts the line over each feeler in turn, like someone leaving a bedroom.
          goto: dormitory
        7-9:
          text: >
            You are all past when a pincer closes, dreamily, on {actor}'s calf.
          choose:
            endure:
              label: Keep still until it lets go (2d6)
              damage: 2d6
            wrench:
              label: Wrench free, and let it bellow (+1 Waking)
              run: stir
          goto: dormitory
        6-:
          text: >
            The line, dragging behind you, draws tight across both its eyes.
          goto: porter
      walk_in:
        label: Walk up to the gate, and fight
        goto: porter

  porter:
    title: The porter
    text:
      - >
        It unfolds until it fills the gate, and barnacles crack off its joints. It has stood here
        since before there were whales, and this is the first time that it has had anything to do.
        Above it hangs a portcullis of black coral, on one tendon.
      - if: rask.here
        text: >
          Rask looks at her cannon, and at all that sleeping city. "I suppose I must whisper."
    fight:
      zones:
        silt: {name: Silt}
        steps: {name: Steps}
        arch: {name: Arch}
      enemies:
        porter: {kind: lobster_man, zone: arch}
      won:
        text: >
          It sits down against the gatepost, and you climb in over its legs.
        goto: dormitory
    actions:
      portcullis:
        label: Cut the tendon as it passes under
        once: true
        move: deal_damage
        stakes: You must stand close enough to tempt it.
        7+:
          text: >
            {actor} waits until the pincers are out, and slashes. Nine tonnes of coral come down
            on the join behind its head.
          remove: porter
        7-9:
          text: >
            It is pinned, and has begun to drum its tail on the floor.
          choose:
            sit:
              label: Throw yourself on the tail (2d6)
              damage: 2d6
            leave_it:
              label: Leave it drumming (+1 Waking)
              run: stir
        6-:
          text: >
            The tendon is as tough as a tyre. {actor} is still sawing when the pincer arrives.
          damage: 3d6
      dash:
        label: Run between its legs
        stakes: It will raise the house. Waking rises by 1.
        text: >
          It is too slow to turn, and too big to follow. It stands in the gate and roars after you.
        run: stir
        goto: dormitory

  dormitory:
    title: The dormitory
    tags: [dark]
    text:
      - >
        You take it for a cliff with a pattern on it, until the pattern breathes. They lie in
        cells, feet outward, tier over tier, up beyond the lamps. An aisle runs dead straight
        between them, a metre wide. Claws hang into it on both sides.
      - >
        Somewhere a long way ahead, a man clears his throat, and a million throats click. To the
        left is a low side passage that smells, faintly, of toast.
      - if: tuala.here
        text: >
          "He's counting, isn't he?" whispers Tuala. "In for four, out for six?"
    actions:
      aisle:
        label: Go down the aisle, breathing when he does
        move: act_under_fire
        stat: empathy
        stakes: They notice anyone who is out of time.
        10+:
          text: >
            {actor} finds the rhythm, and the tiredness in it, and knows a step ahead when he will
            falter. For a kilometre the claws lift out of your way.
          goto: skerrow
        7-9:
          text: >
            Near the end he coughs, and you do not. A hand comes out of the wall and gathers
            {actor} in, for a pillow.
          choose:
            be_held:
              label: Lie there until it loosens (2d6)
              damage: 2d6
            cut_free:
              label: Cut the hand away (+1 Waking)
              run: stir
          goto: skerrow
        6-:
          text: >
            He holds his breath, for no reason, and your boots ring out alone. All down the aisle
            heads lift. You dive into the first opening that you come to.
          run: stir
          goto: kitchens
      side:
        label: Take the passage that smells of toast
        goto: kitchens

  kitchens:
    title: Thirty-nine kitchens
    text:
      - >
        The first is a lump with a hole for a window. The second has a table. They open one out of
        another, all grown in shell, each a little better than the last and each abandoned. By the
        twentieth there is a cat.
      - >
        In the thirty-ninth, an empty diving suit with ISBISTER on its chest is standing at the
        sink. It turns round hopefully. It is between you and the back door, and it weighs as much
        as a car.
    actions:
      compare:
        label: Work out what they kept getting wrong
        move: gather_information
        stakes: It means going back through them.
        10+:
          run: kitchens_clue
        7-9:
          text: >
            It is something to do with the chairs. You would have to crawl back through the early
            ones, where the shell is like broken cups.
          choose:
            crawl:
              label: Crawl back and count (1d6, no armour)
              then: [{run: sting}, {run: kitchens_clue}]
            go_on:
              label: Let it go
              text: >
                You will be able to ask him.
        6-:
          text: >
            {actor} tries a tap. It has been grown to scream like a kettle.
          run: stir
      keep_company:
        label: Stand beside it, and dry the dishes
        move: act_under_fire
        stat: danger
        stakes: It wants company, and does not know its strength.
        10+:
          text: >
            It hands {actor} a shell plate, and then another. After the sixth it seems to feel
            that it has had a good evening, and sits down.
          goto: skerrow
        7-9:
          text: >
            It goes well until you try to leave. It puts an arm round {actor}.
          choose:
            hug:
              label: Hug it back (2d6)
              damage: 2d6
            topple:
              label: Tip it into the dresser (+1 Waking)
              run: stir
          goto: skerrow
        6-:
          text: >
            {actor} flinches. It looks at its own hands, then picks {actor} up to apologise, and
            walks through the wall.
          damage: 2d6
          run: stir
          goto: skerrow
      window:
        label: Break out through the window
        stakes: It will be heard. Waking rises by 1.
        text: >
          The harbour view comes down in one sheet. Behind it is the same view, life size.
        run: stir
        goto: skerrow

  skerrow:
    title: Skerrow
    tags: [passage]
    text:
      - >
        They have built his whole town. It stands under a mother-of-pearl sky, with the crooked
        light at the end of the pier and gulls on stalks. The people taken from the real Skerrow
        are here, asleep in cradles of shell, each in the right house.
      - >
        Kirk Brae goes up from the harbour, and every pipe and vein in T'Leth goes up it too, to
        number nine. On the quay is a telephone box, with a nerve running out of the top.
      - if: okoro.here
        text: >
          Okoro takes a pulse through a window. "They have been turned every two hours," he says.
          "I have worked in worse hospitals."
    actions:
      school:
        label: Look in at the school, where a lamp is lit
        if: not nell_here
        goto: school
      telephone:
        label: Try the telephone box
        goto: telephone
      climb:
        label: Go straight up Kirk Brae
        goto: elder

  school:
    title: The top class
    text: >
      They have put Nell Isbister where he remembers her, in the second row. She is twenty-three
      and a ship's engineer, and her boots stick out of the end of a cradle made for a child of
      twelve. The nurses have added a piece, and then another piece. A cord as thick as a thumb
      runs from the lid into the floor, and it has the city's pulse in it.
    actions:
      unpick:
        label: Tie off the cord, and ease her out
        move: act_under_fire
        stat: mind
        stakes: The city will feel it if the pulse is broken.
        10+:
          - text: >
              {actor} splices the cord to itself, so that the city goes on feeding a loop.
          - run: nell_wakes
          - goto: telephone
        7-9:
          - text: >
              The cord comes off, and gropes about for somebody to be attached to.
          - choose:
              wrist:
                label: Give it a wrist for a while (1d6, no armour)
                run: sting
              drop:
                label: Let it thrash (+1 Waking)
                run: stir
          - run: nell_wakes
          - goto: telephone
        6-:
          - text: >
              She wakes before you are ready, in the dark, in a box, and kicks the lid across the
              room.
          - run: stir
          - run: nell_wakes
          - goto: telephone
      let_sleep:
        label: Let her sleep
        text: >
          {actor} pulls the quilt down over her boots.
        goto: telephone

  telephone:
    title: The telephone box
    text: >
      The dial is painted on, but the receiver is warm, and there is breathing in it. They built
      this so that people could ring him, and then did not know what ringing was. It only goes one
      way. He is very near the end of his strength, and you can hear him losing count and starting
      again. A voice that he knew might steady him.
    # Each comfort can be sent once, and the scene cannot be entered again.
    actions:
      nell:
        label: Hand the receiver to Nell
        if: nell_here
        once: true
        text: >
          She holds it for some time. "It's Nell," she says. "I'm on the quay. Don't tidy up." The
          breathing stops, and the whole sky stops with it, and then it goes on, deeper.
        add: {waking: -1}
      keane:
        label: Hold your radio to the receiver, for Keane
        if: keane_told
        once: true
        text: >
          "Tam, Topside. They're at the bottom of your road, and that's a measurement." She
          sneezes, and begs his pardon. In ten years the recording has never sneezed.
        add: {waking: -1}
      stranger:
        label: Talk to him yourself
        if: not nell_here and not keane_told
        once: true
        move: communicate
        stakes: He cannot answer, and a stranger may frighten him.
        10+:
          text: >
            {actor} tells him the football results, as far as anyone can remember them, starting
            from 2029. The breathing lengthens. At one score it snorts.
          add: {waking: -1}
        7-9:
          text: >
            He is listening so hard that it draws on the ear, like a deep dive. He wants more.
          choose:
            stay_on:
              label: Stay on the line (2d6, no armour)
              damage: {dice: 2d6, armour: false, bleed: false}
              add: {waking: -1}
            ring_off:
              label: Ring off
              text: >
                The receiver clings a little.
        6-:
          text: >
            "We're coming for you," says {actor}, before thinking. He has heard that one.
          run: stir
      climb:
        label: Hang up, and climb Kirk Brae
        goto: elder

  elder:
    title: The head nurse
    text:
      - >
        Halfway up, the oldest aquatoid in the world is standing in the road, with two others to
        hold its elbows. It has nursed every sitter that the chair has had. It looks at your
        weapons and your boots, and a picture arrives in all your heads: the last visitors, and
        the state that he was in afterwards.
      - if: lisle_comes
        text: >
          It has recognised Lisle. He takes off his helmet, and lets it look.
      - if: dunmore.here
        text: >
          "Ward sister," mutters Dunmore. "Don't run, chief, and don't sit on the bed."
    actions:
      read:
        label: Hold still, and look back at it
        move: read_person
        stakes: Its mind is a great deal larger than yours.
        answers:
          feeling: >
            It is worn out. It has done everything right, for all of them, and every one has died.
          intent: >
            If you lift a weapon it will borrow one of you, and use that one on the rest.
          wants:
            text: >
              It wants to know what he wants. It has fetched everything that he ever thought of,
              and he is no better.
            helps: [visitors]
          leverage:
            text: >
              It cannot refuse him anything. Show it that you are what he has been knocking for.
            helps: [visitors]
        6-:
          text: >
            It goes through {actor} like someone looking for a passport, and leaves the drawers out.
          run: sting
      vouch:
        label: Let Pilchard speak for you
        if: pilchard_trusts
        text: >
          Pilchard goes up with its crest flat, and touches the old one's wrist. It takes a long
          time, and you gather that a tea towel comes into it.
        run: elder_yields
      visitors:
        label: Show it that you are what he asked for
        move: communicate
        bonus: [{amount: -1, name: it remembers Lisle, if: lisle_comes}]
        stakes: If it takes you for a threat, it will fight.
        10+:
          text: >
            {actor} knocks four times on the road, then picks up the line and mimes hauling, hand
            over hand. The elder stares. It had thought that the knocking was a symptom.
          run: elder_yields
        7-9:
          - text: >
              It half believes you. It will have to look for itself, all the way down, or else go
              and ask him, and he should not be distracted.
          - choose:
              open_up:
                label: Let it look (2d6, no armour)
                damage: {dice: 2d6, armour: false, bleed: false}
              ask_him:
                label: Let it ask him (+1 Waking)
                run: stir
          - run: elder_yields
        6-:
          text: >
            {actor} mimes lifting a man out of a chair. That is exactly what it was afraid of.
          run: stir
          goto: ward
      push_past:
        label: Raise your weapons
        stakes: It will fight.
        goto: ward

  ward:
    title: No visitors
    text: >
      The elder shakes off its helpers and stands up by itself. One of them runs for a doorway,
      and comes back holding a pistol by the wrong end, and turns it round. The old one looks
      along your faces for the most tired. A cold thumb settles on the back of somebody's eye.
    enter:
      tip: >
        Any wound breaks the elder's hold. If it turns one of you on the others, a teammate can
        hinder the shot by rolling with their bond, for -2.
    fight:
      zones:
        road: {name: Road}
        doorsteps: {name: Doorsteps, cover: true}
      enemies:
        matron: {kind: aquatoid_elder, zone: doorsteps}
        orderly: {kind: aquatoid, zone: road}
      won:
        text: >
          The elder sits down on a doorstep. As you pass it holds something up to you, and it is
          a hot-water bottle. He is due a fresh one.
        goto: brae
    actions:
      gardens:
        label: Break away through the back gardens
        stakes: It will scream. Waking rises by 1.
        text: >
          You go over six shell fences, through washing that snaps. The scream follows you up the
          hill, inside your teeth.
        run: stir
        goto: brae

  brae:
    title: Kirk Brae
    text:
      - >
        Three tasoths are climbing the hill ahead of you. They do not move like the ones that you
        have met. They are wide awake, they have worked out why nobody else is, and they are
        reading the numbers on the doors.
      - >
        Their way lies under the kirk tower, which was grown from a memory of looking up at it,
        and leans badly. A back lane runs behind the houses to number nine.
      - if: vega.here
        text: >
          "Seen enough," says Vega. "They don't arrive."
    enter:
      text: >
        He has heard them too. The sky dims, and he has to start his count again.
      run: stir
    actions:
      tower:
        label: Find the flaw, and bring the tower down
        move: act_under_fire
        stat: mind
        stakes: It may bury one or two of them. It may fall on you.
        10+:
          text: >
            {actor} walks once round it and pushes in a stone with one finger. The tower kneels
            down with a long hush, on two of them. You run for the back lane.
          remove: [second_riser, third_riser]
          goto: doorstep
        7-9:
          text: >
            It comes down on the hindmost, all but the bell, which is bounding towards you down
            the street, about to hit something and ring.
          choose:
            catch:
              label: Be the thing that it hits (2d6, no armour)
              damage: {dice: 2d6, armour: false, bleed: false}
            ring:
              label: Let it ring (+1 Waking)
              run: stir
          remove: third_riser
          goto: doorstep
        6-:
          text: >
            The tower falls the other way, over {actor}, like a tray of plates. All three tasoths
            turn round, and you run for the back lane.
          run: sting
          goto: doorstep
      mine:
        label: Clamp the mine to the tower
        uses: limpet_mine
        stakes: It will bury two for certain. Waking rises by 1.
        text: >
          The Admiralty will be told that it was used on the heart of the place. Bits of tasoth
          and weathercock come down for some time. The leader walks on out of the dust, and you run
          for the back lane.
        remove: [second_riser, third_riser]
        goto: doorstep
      lane:
        label: Take the back lane, and meet them at the door
        stakes: You will have two to fight, and the third a round later.
        goto: doorstep

  doorstep:
    title: Number nine
    text:
      - >
        You reach number nine first, by a few paces. The garden wall would not stop a cough, and the
        gate has been grown already rusty. Behind you is a green door, bolted, and someone
        breathing. The leading tasoth reads the number, looks at you, and weighs a pulser in its
        hand.
      - if: rask.here
        text: >
          "My uncle held a door once," says Rask, settling her elbows. "They buried him on it."
    fight:
      zones:
        garden: {name: Front garden}
        street: {name: Street}
      enemies:
        first_riser: {kind: riser, zone: street}
        second_riser: {kind: tasoth, name: Second tasoth, zone: street}
        third_riser: {kind: tasoth, name: Third tasoth, zone: street, if: round >= 2}
      won:
        text: >
          The street is empty. {actor} shuts the gate, which squeaks, and you wipe your feet.
        goto: kitchen
    actions:
      inside:
        label: Get inside, and leave the rest to Tam
        if: round >= 2
        locked: The nurses are still drawing the bolts.
        stakes: It will take strength that he needs. Waking rises by 2.
        then:
          - text: >
              You slam the green door. It is half off its hinges when a voice behind you says,
              "Wheesht, now," and something heavy slides down the other side, snoring. It costs him.
          - run: stir
          - run: stir
          - goto: kitchen

  kitchen:
    title: The fortieth kitchen
    text:
      - >
        It is nearly right. The range is warm, and the cat has been given up on. Where the fireside
        chair should be there is something like the root of a tooth, and in it, under eleven
        blankets, is a small grey man with a beard to his belt.
      - >
        "You'll be the ten minutes, then," says Tam Isbister. "I'd get up, but."
      - if: nell_here
        text: >
          He looks past you, at about the height of the door handle, and then slowly up. "Oh," he
          says. "She's tall." Nell says that his beard is disgusting, and does not let go of it.
        else: >
          "You'll not have seen my lass, on your way? Is she tall?"
    actions:
      listen:
        label: Pull out the other chair, and sit with him
        move: read_person
        bonus: [{amount: 1, name: the second chair, if: second_chair}]
        stakes: Company will steady him, and lower Waking by 1. A miss will raise it.
        answers:
          truth:
            text: >
              "I'm fine," he says, and the sky outside flickers. "I've maybe till teatime."
            run: company
          feeling:
            text: >
              Mortified. "I only thought about the kettle. I only thought, I wonder how old Miss
              Flett's keeping. And then there she'd be. Were there many hurt?" You tell him. He
              asks for the names.
            run: company
          intent:
            text: >
              He will go on until he dies, if you ask him. He is hoping very much that you will
              not think of it.
            run: company
          wants:
            text: >
              "I wasn't knocking to be let off. It's like carrying a full basin, and I could feel
              my arms going. I just wanted somebody to know before I dropped it."
            run: company
          leverage:
            text: >
              He has never been asked how it is done. "Well, you don't push," he says, and sits up
              a bit. Explaining it, he does it better.
            run: company
        6-:
          text: >
            {actor} asks how he has been. He laughs until it turns into the cough, and you hear it
            go out across the city, tier by tier.
          run: stir
      ask_horn:
        label: Ask him about the voice
        goto: the_line

  the_line:
    title: Topside
    tags: [passage]
    text:
      - >
        "Moira? Och, I knew by the second year. She takes a breath in the same place." He shifts
        under the blankets. "But somebody'd gone to the trouble. And it was a thing to do, you
        know, ten minutes. Anybody can do ten minutes."
      - if: lisle_comes
        text: >
          "It was I," says Lisle. "Aye," says Tam. "You had cold hands. You said, not quite."
      - >
        He has noticed the line, running in under the door. "Is that her on the end of that?"
    actions:
      connect:
        label: Give him the radio
        if: keane_told
        text: >
          "I cut it, Tam," says Keane.

          "I heard you," he says. "Four swings. How many was it aboard?"

          "Forty."

          "Well, then." There is a long, clear stretch of carrier wave. "You might have rung," he
          says, and she makes a noise that you have not heard before.
        goto: the_chair
      let_him_tell:
        label: Give him the radio
        if: not keane_told
        stakes: She will learn of the tape from him, and it will shake him. Waking rises by 1.
        then:
          - text: >
              "Moira! I was just saying, I've had you on every ten minutes." She asks what he
              means, and he tells her, before he sees your faces. Nothing comes down the line.
              Then, in a small flat voice, the oil pressure of the winch.
          - text: >
              "Did nobody tell her?" says Tam, and he loses count.
          - run: stir
          - goto: the_chair
      spare:
        label: Switch off the radio, and say that it is broken
        if: not keane_told
        stakes: He can feel a lie, and so will the teller (2d6, no armour).
        text: >
          He looks at {actor}, and the look goes in as far as the back teeth. "Aye, they're bad
          for that," he says kindly. Then he reaches down and gives the line one pull. After a
          long time, it pulls back.
        damage: {dice: 2d6, armour: false, bleed: false}
        goto: the_chair

  the_chair:
    title: The chair
    tags: [passage]
    text:
      - >
        "Now," says Tam. "It's ninety seconds from one backside to the next, and you'd all have to
        take the weight between. And then it's somebody's, and I'd not wish it on them. Or there's
        a place under here where a bomb would do it. Or you can go home, and I'll see how I get on.
        I'll not think the less of you."
      - if: okoro.here
        text: >
          "May I?" says Okoro, and takes his wrist, and goes on holding it well after he has the
          pulse.
    # `locked` shows what other choices, in earlier missions, would have made possible.
    actions:
      share:
        label: Fit the yoke, and find hands to share it
        if: has_yoke
        locked: The yoke, which lets twelve share the chair, is still in the trench.
        goto: hands
      lisle:
        label: Look at Lisle
        if: lisle_comes
        locked: Lisle is not here to take his turn.
        stakes: He stays here for good, alone.
        text: >
          He has already folded his jacket. "I believe it's my turn," he says. "I should be
          grateful if nobody were nice about it."
        set: {watch: lisle}
        goto: handover
      volunteer:
        label: Tell him that one of you will take it
        stakes: One of the team stays here for good.
        text: >
          "You don't know what you're saying," says Tam. "Mind you, nor did I." He begins folding
          back the blankets, one at a time.
        set: {watch: one_of_you}
        goto: handover
      mine:
        label: Show him the mine
        if: has(limpet_mine)
        goto: the_root
      go_on:
        label: Ask him to go on
        stakes: This ends the mission, with Tam still in the chair.
        goto: asking

  hands:
    title: Twelve collars
    text:
      - >
        The yoke goes into the back of the chair with a click. Eleven more collars lie out across
        the kitchen floor. Tam looks at them for a good while. "There was a socket," he says. "I
        thought it was for a lamp."
      - >
        It needs twelve now, and twelve more in four hours, and so on for ever.
      - if: imai.here
        text: >
          "Seventy-two people," says Imai. "No. With holidays, ninety. That's just a ferry company."
    exit:
      if: watch == "shared"
      note: >
        The watch will be shared: twelve at a time, four hours each.
    actions:
      skerrow:
        label: Have Keane put it to Skerrow
        if: town_saved
        text: >
          It takes four minutes. "Rendall has a hundred and six," says Keane, "and wants to know
          if there's anywhere to boil water." Down the brae, their neighbours are being woken to
          take the first turn.
        set: {watch: shared}
        goto: handover
      nurses:
        label: Hold out a collar to Pilchard
        if: pilchard_trusts
        text: >
          It looks behind it, to see who is meant. The chair is for sitters; in sixty-five million
          years, nobody has asked a nurse. It puts the collar on. When you look round, the queue
          goes down to the harbour.
        set: {watch: shared}
        goto: handover
      the_taken:
        label: Wake the taken, and ask them
        once: true
        move: manipulate
        bonus:
          - {amount: -1, name: they were stolen}
          - {amount: 1, name: Nell asks too, if: nell_here}
        price: Four hours each, by rota, and everyone goes home between.
        stakes: You can ask only once, and they may refuse loudly.
        deposit:
          text: >
            "You first," says old Miss Flett. {actor} wears a collar alone beside Tam for a full
            minute, so that they can all see what it does.
          damage: {dice: 2d6, armour: false, bleed: false}
        10+:
          text: >
            They stand in the road in their nightclothes, looking in at him. "Is that Jessie's
            Tam?" says Miss Flett. "Sit up straight, boy. Which end does it go on?"
          set: {watch: shared}
          goto: handover
        6-:
          text: >
            They wake in their own bedrooms and look out at that sky. It is a long time before
            the nurses get the last of them back to sleep.
          run: stir
      alone:
        label: Give it up, and have one of you sit alone
        stakes: One of the team stays here for good.
        set: {watch: one_of_you}
        goto: handover
      lisle:
        label: Give it up, and let Lisle take his turn
        if: lisle_comes
        text: >
          "I believe it's my turn," says Lisle. "Leave the collars. Someone may drop in."
        set: {watch: lisle}
        goto: handover
      go_on:
        label: Give it up, and ask Tam to go on
        stakes: This ends the mission, with Tam still in the chair.
        goto: asking

  handover:
    title: Ninety seconds
    tags: [passage]
    text:
      - >
        You kneel round the chair, and each put a bare hand on it. It is like touching the side of
        a horse. "In for four, out for six," says Tam. "Don't think about how many. Think of one,
        and he's had a long day."
      - >
        The roots draw out of his back with a sound of boots in mud. He weighs about as much as
        the blankets. "Ninety," says Keane. "Eighty-nine."
    actions:
      breathe:
        label: Take the weight, and breathe for them
        by: each
        move: act_under_fire
        stat: empathy
        bonus:
          - {amount: -1, name: a million sleepers}
          - {amount: 1, name: the yoke, if: watch == "shared"}
        stakes: Everyone rolls. Each miss deals 1d6, with no armour, and adds 1 to Waking.
        # The words depend on who is rolling, so that the whole team does not get the same ones.
        10+:
          - if: actor.empathy > 1
            text: >
              {actor} thinks of one soldier, with sore feet, and the rest come along behind.
            else: >
              {actor} takes a share of it and breathes out slowly, and a whole district breathes
              out too.
          - goto: taken_over
        7-9:
          - if: actor.danger > actor.mind
            text: >
              It is too much air for one chest. {actor} can feel the ribs starting to go.
            else: >
              {actor} has the in-breath, but it will not stop coming in. Blood drips on the
              hearthrug.
          - choose:
              bear:
                label: Bear it (2d6, no armour)
                damage: {dice: 2d6, armour: false, bleed: false}
              gasp:
                label: Snatch a breath, and let them stir (+1 Waking)
                run: stir
          - goto: taken_over
        6-:
          - if: actor.mind > 0
            text: >
              {actor} thinks about how many, and they feel themselves being counted.
            else: >
              {actor} coughs. Eighty thousand soldiers cough.
          - run: sting
          - run: stir
          - goto: taken_over
      put_back:
        label: Lose your nerve, and put him back
        stakes: This ends the mission, with Tam still in the chair.
        text: >
          The roots go in again. "Not quite, then," says Tam.
        goto: asking

  taken_over:
    title: Three, two, one
    tags: [passage]
    text:
      - if: watch == "shared"
        text: >
          The twelfth collar clicks. The weight goes off you, and twelve faces take on the mild,
          inward look of people carrying a wardrobe downstairs together. One of them yawns.
      - if: watch == "lisle"
        text: >
          Lisle sits, and pulls up the knees of his trousers. You see it arrive. "Oh, my dear
          man," he says to Tam. "All this time?" Then he shuts his eyes, and the city breathes out.
      - if: watch == "one_of_you"
        text: >
          The chair stands open, still warm, with the roots feeling about in the air. Keane has
          got down to single figures. Whoever does this next thing will not be coming up.
      - >
        Tam lies on the hearthrug, breathing in no rhythm at all, just as he pleases.
    actions:
      sit:
        label: Sit down in the chair
        if: watch == "one_of_you"
        stakes: Whoever does this stays for good, so mind who is acting.
        then:
          - text: >
              {actor} sits. It is surprisingly comfortable, and then it is everyone. Tam gets up
              on one elbow and tucks in the first blanket. "The left arm's loose," he says. "And
              don't think about kettles."
          - text: >
              "{actor}, Topside," says Keane. "I don't know how long. I'll tell you when I do."
          # The last of the team cannot leave it.
          - if: team_size > 1
            then: {leave: actor, goto: the_quay}
            else: {run: taken_rise, goto: one_stays}
      lift:
        label: Pick him up, and follow the line home
        if: watch != "one_of_you"
        goto: the_quay

  the_root:
    title: Under the hearth
    text: >
      Under the hearthstone is a knot the size of a bull's heart, and everything in T'Leth is tied
      to it. "That's all of them, mind," says Tam. "The peerie nurses too. They meant well." He
      thinks it over for four breaths in and six out. "I'd have to stop here and hold them under,
      while you got the folk away. Set it for whatever you like. Only not ten minutes."
    enter:
      if: nell_here
      text: >
        "Don't you dare," says Nell, and it is not clear to whom.
    actions:
      set_it:
        label: Clamp the mine, and set it for an hour
        stakes: Tam dies, with everything else in the city.
        text: >
          It ticks. A nurse comes in, looks at it, and puts a tea cosy over it.
        take: limpet_mine
        set: {watch: the_mine}
        goto: the_quay
      close_it:
        label: Put the hearthstone back
        goto: the_chair

  asking:
    title: Not quite
    tags: [passage]
    text:
      - >
        He has seen it in your faces, and is already straightening the blankets. "It's the
        sensible thing," he says. "You'll want to go away and have a think. I'll have them send the
        folk home, and I'll try not to fancy anything. How long, would you say?"
      - if: nell_here
        text: >
          Nell has gone out to stand in the garden. You can hear her breaking the gate.
    exit: {run: taken_rise}
    actions:
      truth:
        label: Say that you do not know
        text: >
          "No," says Tam. "Well, that's a change, anyway. Thank you."
        goto: ten_more_minutes
      lie:
        label: Say ten more minutes
        text: >
          "Aye," says Tam. "Grand." He is too polite to look at you.
        goto: ten_more_minutes

  the_quay:
    title: Closing time
    text:
      - >
        Nobody is remembering Skerrow any more, and all of it but the kitchen has started to go.
        The street names slide off the corners. Gulls drop from their stalks, and a crack runs
        across the sky with the Atlantic behind it.
      - >
        The cradles of the taken will float, if they are let go. They all hang from one great cord
        at the root of the crooked light, at the far end of a pier that is coming apart.
      - if: watch == "the_mine"
        text: >
          He is doing it on purpose, to give them a way out. The breathing has never been steadier.
    actions:
      pier:
        label: Run out along the pier, and cut the cord
        move: act_under_fire
        stakes: The lighthouse may come down on the runner, for 3d6.
        10+:
          - text: >
              {actor} goes out over the slabs as they tip, and comes back over the same slabs
              tipping the other way.
          - run: taken_rise
          - goto: the_bell
        7-9:
          text: >
            {actor} is halfway through the cord when the lighthouse starts to straighten, for the
            first time, and keeps going.
          choose:
            finish:
              label: Finish the cut underneath it (3d6)
              damage: 3d6
              run: taken_rise
            jump:
              label: Jump clear, and leave them to the nurses
              text: >
                The nurses are already dragging cradles indoors, by ones.
          goto: the_bell
        6-:
          - text: >
              The lighthouse comes down across the cord, which settles that, and across {actor},
              who has to be dug for.
          - damage: 3d6
          - run: taken_rise
          - goto: the_bell
      leave_them:
        label: Leave them, and run for the bell
        stakes: The nurses cannot save them all.
        text: >
          Behind you the nurses come out with their arms spread, and try to cover forty cradles.
        goto: the_bell

  the_bell:
    title: The line
    tags: [passage]
    text:
      - >
        You follow the line back, hand over hand, between the sleepers and out across the silt.
        The bell is lying on its side with its lamp on. You get in, and dog the hatch. The radio
        has drowned somewhere along the way.
      - if: watch == "the_mine"
        text: >
          There is a place on the bench that you had been keeping, with a blanket on it.
        else: >
          Tam looks round at the bench, the valves and the little port. "They've not changed them
          much," he says. His hand has gone up to the line by itself, and stopped just short.
      - if: vega.here
        text: >
          Vega counts heads, and counts again. Then she takes hold of the nearest strap, and
          checks it all the way up.
    actions:
      four_pulls:
        label: Give four pulls
        then:
          - text: >
              One. Two. Three. Four. It takes a while to travel seven kilometres. Then the slack
              comes out of the line, and she hauls.
          - goto: one_stays
          - {if: watch == "shared", goto: the_watch}
          - {if: watch == "lisle", goto: relieved}
          - {if: watch == "the_mine", goto: scuttled}

endings:
  the_watch:
    result: victory
    title: The watch
    text:
      - >
        It is raining on the Ardent, and Tam asks to be left out in it. Keane locks off the winch,
        writes down the time, and comes across the deck wiping her hands. She tells him that he is
        late. He says that he got talking.
      - if: not taken_up
        text: >
          The nurses got thirty-one cradles indoors before the sky came in. He asks for the other
          nine names, and has them by heart before he will take his tea.
      - >
        There is a rota by nightfall, and an argument about the rota by ten. When the others have
        gone below she goes back to the winch, where a second line now runs down to a kitchen. She
        takes out her spanner, and knocks on it once.
      - >
        Somebody knocks back.

  relieved:
    result: victory
    title: Relieved
    text:
      - >
        Tam comes over the Ardent's rail in a blanket, eleven years and some weeks into a six-hour
        dive. Keane signs him off the log. She has brought the old one, and the space is still
        there.
      - if: not taken_up
        text: >
          The nurses send up thirty-one cradles, over three days. There had been forty. Tam meets
          each one at the rail.
      - >
        At midnight the telephone from the kitchen rings. Lisle reports that all is quiet, and that
        he finds he can do the sum much more easily from this end. He reminds her that it is the
        bosun's birthday on Tuesday. There is a card in his desk.

  one_stays:
    result: victory
    title: One stays
    text:
      - >
        Tam Isbister comes up into a grey morning, and the first thing that he does on the Ardent's
        deck is to turn round and look at the line. It runs over the side, taut, to where one of
        the team is learning to breathe.
      - if: not taken_up
        text: >
          The first message up the line is a number. The nurses saved thirty-one cradles, of forty.
      - >
        Keane has the ship anchored fore and aft. She sends for a chair, a flask and a calendar.
        "It's Friday the fourteenth," she says, down the wire. "It's raining. Nobody has any idea
        yet how to get you out, and there's a meeting about it at nine. I'll tell you what they
        say."

  scuttled:
    result: partial
    title: Scuttled
    text:
      - >
        You are at four thousand metres when the bell rings, once, all over. He held them to the
        end: the instruments show that nothing down there so much as turned in its sleep.
      - if: taken_up
        text: >
          You surface among cradles, with the Ardent's boats going from one to the next.
        else: >
          You surface in an empty sea. The boats wait until dark for cradles, and none comes.
      - >
        Keane winds in the kitchen line herself, all seven kilometres. The end has not been torn.
        He untied it, and made it up neatly, so that it would not foul.

  ten_more_minutes:
    result: partial
    title: Ten more minutes
    text:
      - >
        The cradles are on the surface before you are, and everyone in them is well. The Admiralty
        signals its congratulations. No coast is raided that winter, and no kettle goes missing.
      - >
        Keane counts you out of the bell, and looks into it afterwards, and under the bench. She
        does not say anything. The hydrophones are left on, but he has stopped knocking. He does
        not like to be a bother.

  the_waking:
    result: defeat
    title: The waking
    text:
      - >
        The breathing stops, and starts again in a million different times. The lids begin to come
        off. Through the clatter, out of every wall, comes a mild, hoarse voice: "I've dropped it.
        I'm that sorry. Away you go, and I'll hang on to what I can."
      - >
        He keeps one aisle asleep, just wide enough, all the way to the bell. Keane hauls until the
        winch smokes. Below the port, as you rise, lights are coming on, street after street, out
        to the edge of sight.

  wiped_out:
    result: defeat
    title: Slack line
    text: >
      Keane gives one pull, every minute, for nine hours. When at last she winds in, the end of the
      line has been tied round a bundle. It is your helmets, washed, and wrapped in a blanket. She
      is still looking at them when the sounder begins to show the bottom coming up.

  aborted:
    result: defeat
    title: Hauled up
    text: >
      You give four pulls, and she hauls, because she swore that she always would. Nobody on the
      Ardent reproaches you. That evening there are two knocks from below, and a long wait, and
      everyone on the ship stands still, listening for the third.
