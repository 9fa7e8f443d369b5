# The tutorial, and the prologue of the campaign. It is also meant to be copied: the comments
# point out the habits that keep a mission sound.
id: tutorial
title: Station Kittiwake
summary: >
  A listening post on the seabed has stopped answering. Go down, find its keeper, and learn the
  rules on the way. About fifteen minutes.

# With no `team`, the standard four go: Vega, Okoro, Rask and Imai.

vars:
  # A label and a max make a clock on screen. Most prices in this mission are paid in water.
  water: {start: 1, min: 0, max: 6, label: Water}
  heard: false
  saw_why: false
  pell_moved: false

characters:
  pell:
    name: Pell
    text: Kittiwake's keeper, eleven weeks into a twelve-week tour.
    civilian: true
    hp: 4

items:
  first_aid_tin:
    name: First-aid tin
    text: Two dressings, and a note apologising for the rest.
    stock: 2
  reel:
    name: Tape reel
    text: Nine days of everything that Kittiwake heard.

objectives:
  learn:
    label: Learn what they came for
    done: saw_why
  keeper:
    label: Bring the keeper home
    done: visited(trunk) and pell.here
  recording:
    label: Bring back the station's tape
    done: visited(trunk) and has(reel)

# Each of these runs once, when it first becomes true, wherever the team is.
when:
  first_miss:
    if: vega.xp + okoro.xp + rask.xp + imai.xp > 0
    tip: >
      A miss earns whoever rolled it 1 XP, and so does a bond that grows to +4. Five XP make a
      level. The story always goes on from a miss, by a worse road.
  badly_hurt:
    if: vega.hp <= 2 or okoro.hp <= 2 or rask.hp <= 2 or imai.hp <= 2
    tip: >
      At 1 or 2 HP, every move is rolled at -1. At exactly 0 a character is dying, and a medkit
      can still save them. Below 0 they are dead.
  water_rising:
    if: water >= 4
    text: >
      Somewhere below, a door gives way. The deck tilts by about the thickness of a book, and
      stays there.
  lower_deck_lost:
    if: water >= 6
    text: >
      The lights dip and come back brown. "That's the lower deck gone," says Keane, "and
      whatever was on it."

# Anything that happens in more than one place is written once here, and called with `run`.
outcomes:
  galley_clue:
    note: >
      They took the kettle, the toaster and the bedding, and unscrewed the heater without
      marking the paint. They moved the guns to get at a tea cosy. All that is missing is warm.
  horn_clue:
    set: {saw_why: true}
    note: >
      They cut from the mouth inward, padding each sharp edge with blanket, until the hole would
      pass a pair of shoulders. It is how you would cut someone out of a crashed car. They thought
      that there was somebody inside.
  pell_comes:
    - {join: pell, set: {pell_moved: true}}
    - text: >
        As Pell stands, the towel round his thigh comes away, and the cut opens again.
    - {who: pell, bleed: true}
    - tip: >
        Pell is with you now, and bleeding. The Dunlin is three scenes away, counting this one.
        Treat him, or trust to the dice.
  take_reel:
    give: reel
    text: >
      The reel comes off its spindle, still warm from the motor.

scenes:
  approach:
    title: The Dunlin
    text:
      - >
        A hundred and twenty metres down, the North Atlantic is the colour of a switched-off
        screen. Station Kittiwake has one keeper, forty hydrophones and a beacon that groans so
        like a cow that nobody calls it anything else. Last night the Cow stopped. So did the
        keeper's reports.
      - >
        "One pull, Dunlin?" says Keane, your controller. It is the divers' old rope signal, and
        asks whether you are well. You give her one pull back.
      - >
        Then the lamps find the station, and its mooring cables, cut and swinging across your way.
    enter:
      - tip: >
          A risky action is a move: two dice plus a stat. On 10+ it works, on 7-9 it works at a
          price, and on 6 or less it goes badly. You choose who acts. This move takes agility,
          and Vega has the most.
      - tip: >
          On a 6 or a 9, a teammate may help by rolling with their bond. Their 7+ adds the missing
          point, but below 10 they take -1 on their own next move.
    actions:
      thread:
        label: Steer in between the cables
        move: act_under_fire
        stakes: A cable could drag on the station, or hit the sub.
        # Every band leaves the scene, so this roll cannot be tried until it works.
        10+:
          text: >
            {actor} waits, counts the swing, and puts the Dunlin on the docking collar as softly
            as a cup on a saucer.
          goto: hull
        7-9:
          text: >
            A cable hooks the tail fin and comes taut. The other end is still fast to Kittiwake.
          # A 7-9 is best as a choice between two things that the player does not want.
          choose:
            tear_free:
              label: Tear free, and let them hear the engines
              text: >
                The screws howl and the cable parts. Inside the station, a light goes out.
              set: {heard: true}
            ease_off:
              label: Ease off slowly, while it floods (+1 water)
              text: >
                It takes a quarter of an hour. All that time, bubbles run up from Kittiwake's
                seams like beads off a string.
              add: {water: 1}
          goto: hull
        6-:
          text: >
            A cable slaps the Dunlin sideways into the station's leg. You dock with a noise like
            a dropped piano, and a new seam opens overhead.
          set: {heard: true}
          add: {water: 1}
          goto: hull

  hull:
    title: Outside Kittiwake
    text:
      - >
        The way in from the dock is barred on the other side, so you swim. Kittiwake is three
        steel drums on legs, and it is leaking. There is a diver's hatch, bent in its frame, and
        a pump intake just wider than a pair of air tanks. Small handprints cross the slime on
        the hull. Each has three fingers.
      # Anyone can die, so a named teammate speaks only after `here` has been asked.
      - if: vega.here
        text: >
          Vega touches each helmet in turn, counting. "Good. Lamps low."
    enter:
      - tip: >
          Water is a clock. Delay and damage fill it, and at 6 the station's lower deck is lost,
          and with it the tape of all that Kittiwake has heard.
      - tip: >
          Read a situation before you commit to it. You ask three questions on 10+ and one on 7-9,
          and whoever asked takes +1 for acting on an answer.
    actions:
      look:
        label: Hang still and look the place over
        move: read_situation
        stakes: Looking takes time, and the station is filling.
        answers:
          way:
            text: >
              The intake's fan turns over, rests for five seconds, and turns again. Go on the
              rest, and it leads straight to the pumps.
            helps: [intake]
          watch_out:
            text: >
              The hatch is bent against its own spring, and will kick when it gives. Stand on
              the hinge side.
            helps: [hatch]
          position:
            text: >
              Two small shadows cross a port in the far drum, where the Cow is kept. They are
              carrying something between them, carefully.
        6-:
          text: >
            Something pale moves under the station, and {actor} watches it for a long time. It
            is a pillowcase. The leak has not waited.
          add: {water: 1}
      hatch:
        label: Force the diver's hatch
        move: act_under_fire
        stat: danger
        stakes: The hatch may kick, or refuse to shut again.
        10+:
          text: >
            {actor} sets both boots on the frame and pulls. The hatch opens, lets you through,
            and even closes.
          goto: wet_room
        7-9:
          text: >
            The hatch opens, and the last of you is barely through when the spring takes it.
            It is going to slam, and crack its own seal.
          choose:
            catch:
              label: Catch it with a shoulder (1d6, no armour)
              text: >
                {actor} takes the whole weight of it, and the seal holds.
              # Armour 1 stops one die five times in six. A price that should sting ignores it.
              damage: {dice: 1d6, armour: false, bleed: false}
            let_slam:
              label: Let it slam, and leak (+1 water)
              text: >
                A flat blade of water comes in round the rim, and keeps coming.
              add: {water: 1}
          goto: wet_room
        6-:
          text: >
            The hatch comes off altogether. It goes in with {actor} underneath it, and a good
            deal of the Atlantic follows before you can shut the inner door.
          damage: {dice: 1d6, armour: false, bleed: false}
          add: {water: 1}
          goto: wet_room
      intake:
        label: Slip past the fan in the pump intake
        move: act_under_fire
        stakes: The fan still turns, now and then.
        10+:
          text: >
            {actor} slides between two blades, finds the switch on the far side, and waves the
            rest of you through.
          goto: pump_room
        7-9:
          text: >
            {actor} is through to the waist when the motor clicks.
          choose:
            kick:
              label: Kick on through (1d6, no armour)
              text: >
                A blade catches one ankle. Then {actor} reaches the switch.
              damage: {dice: 1d6, armour: false, bleed: false}
            jam:
              label: Jam the fan with a spanner, loudly
              text: >
                The fan eats half the spanner and stops. Every pipe in the station rings.
              set: {heard: true}
          goto: pump_room
        6-:
          text: >
            The fan starts early. It carries {actor} twice round the housing before it sheds a
            blade, and the blade goes out through the wall.
          damage: {dice: 1d6, armour: false, bleed: false}
          add: {water: 1}
          goto: pump_room

  wet_room:
    title: The wet room
    text:
      - >
        You lift your visors. The air smells of diesel and low tide. The keeper's suit is on its
        peg with PELL across the chest, so he has not gone for a walk. The towel rail is empty.
        One locker has a green cross on it, and has rusted shut.
      - if: rask.here
        text: >
          "My uncle kept a lighthouse," says Rask. "They found only the boots. We were all very
          proud."
    actions:
      locker:
        label: Prise open the first-aid locker
        # A roll that stays in its scene is `once`, or the player would simply try again.
        once: true
        move: act_under_fire
        stat: danger
        stakes: Noise carries in a steel drum.
        10+:
          text: >
            The door peels back with a sigh. Inside is a tin with two dressings left.
          give: first_aid_tin
        7-9:
          text: >
            The door bends far enough to show a tin of dressings. The last hinge is going to
            scream.
          choose:
            wrench:
              label: Take the tin, and be heard
              text: >
                It screams. Far off in the station, a tapping stops.
              give: first_aid_tin
              set: {heard: true}
            oil:
              label: Work it loose quietly (+1 water)
              text: >
                It comes quietly in the end. By then the sea is over your boots.
              give: first_aid_tin
              add: {water: 1}
        6-:
          text: >
            The whole locker leaves the wall, and takes a pipe with it. The tin goes down the
            drain well.
          add: {water: 1}
      # Every scene keeps one way on that needs no luck.
      onward:
        label: Go through to the galley
        goto: galley

  pump_room:
    title: The pump room
    text:
      - >
        You come up through the sump and lift your visors. The air smells of diesel and low tide.
        The bilge pump has stopped. Someone has unwound the lagging from its hot pipe and taken
        it away, and left the clips in a row, in order of size.
      - if: rask.here
        text: >
          "My uncle was burgled by a tidy man," says Rask. "He never got over it."
    actions:
      restart:
        label: Restart the bilge pump
        once: true
        move: act_under_fire
        stat: mind
        stakes: It could win back some time, or lose more.
        10+:
          text: >
            {actor} bleeds the air from the line and leans on the starter. The pump clears its
            throat and settles to a murmur.
          add: {water: -1}
        7-9:
          text: >
            The pump runs, but a bearing has gone, and it is working up to a shriek.
          choose:
            let_run:
              label: Let it run, and be heard
              text: >
                The water drops a hand's breadth. Nobody aboard can be in any doubt about you.
              add: {water: -1}
              set: {heard: true}
            pack:
              label: Pack it by hand (1d6, no armour)
              text: >
                {actor} thumbs grease into the spinning race. It quietens, and keeps some glove.
              add: {water: -1}
              damage: {dice: 1d6, armour: false, bleed: false}
        6-:
          text: >
            The pump starts at once, backwards. It takes {actor} a very long minute to stop it.
          add: {water: 1}
      onward:
        label: Climb up to the galley
        goto: galley

  galley:
    title: The galley
    text:
      - >
        A mug stands on the table with a dry teabag in it. There is a clean ring on the counter
        where the kettle was. Through a curtain you can see the bunk, stripped to its slats. The
        station's three dart rifles have been lifted off their rack and laid on the floor, loaded.
      - >
        "Find Pell," says Keane. "And Commodore Lisle would like the station's tape, from the
        lower deck. He came up from his office to say so, twice."
    enter:
      tip: >
        Gather information, with mind, to study a thing. What you learn is kept in your journal.
    actions:
      study:
        label: Work out what they took
        move: gather_information
        stakes: A thorough search takes time.
        10+:
          - run: galley_clue
          - if: imai.here
            text: >
              "It's a raid," says Imai. "No. It's shopping."
        7-9:
          text: >
            Nothing is broken, and nothing of value has gone. There is a pattern in the gaps, and
            {actor} almost has it.
          choose:
            stay:
              label: Go through every cupboard (+1 water)
              add: {water: 1}
              run: galley_clue
            move_on:
              label: Leave it a puzzle
              text: >
                You leave the mug where it is.
        6-:
          text: >
            {actor} opens the wrong cupboard. Eleven weeks of empty tins come out, one after
            another, and roll away down the corridor towards the far drum.
          set: {heard: true}
      onward:
        label: Head for the far drum
        goto: gallery

  gallery:
    title: The glass gallery
    text: >
      Eight metres of corridor join this drum to the next, with a row of ports for watching fish.
      The station has sagged on its cut moorings, and the corridor is taking the strain. A crack
      is crossing the third port in short runs, like a mouse. There is no other way, and someone
      must come last to shut the door.
    enter:
      tip: >
        Whoever you choose will be hurt. Damage is read die by die: a 1 deals nothing, 2 to 5 deal
        one, and a 6 deals two. Armour comes off the total. Everyone has 6 HP, and never more.
    actions:
      cross:
        label: Come last, and shut the door behind the team
        stakes: The port will burst. 2d6 damage, and bleeding.
        # The wound comes before the `goto`, so it bleeds once as this very scene ends.
        then:
          - text: >
              The port goes as {actor} passes it. The sea comes in as hard as a girder, with the
              glass in front of it.
          - damage: 2d6
          - bleed: true
          - add: {water: 1}
          - text: >
              {actor} gets the door shut and spins the wheel. The water on this side is turning
              pink.
          - tip: >
              Bleeding deals one damage die at the end of every scene, starting now, and armour
              is no help. It goes on until the victim regains any HP.
          - goto: sick_bay

  sick_bay:
    title: The sick bay
    text:
      - >
        It is a cupboard with a couch in it. Somebody was here before you, in a hurry: there is a
        bloody thumbprint on the empty dressings drawer, and a line of drops going out again.
        Beyond the next door, something is cutting metal, stopping, and cutting again.
      - if: okoro.here and not okoro.bleeding
        text: >
          Okoro has the medkit open. "I am going to hurt you a little," he says, "if I may."
      - if: okoro.here and okoro.bleeding
        text: >
          "That is mine, I believe," says Okoro, looking at the floor. "I do apologise."
    enter:
      tip: >
        To heal, spend 1 to 3 of a medkit's stock and add that to the roll. On 7+ the patient
        regains 1 HP and stops bleeding, though 7-9 brings a complication. A miss costs them 1 HP.
        Okoro's kit holds six, and Pell may need some.
    actions:
      diary:
        label: Read the notebook on the couch
        once: true
        note: >
          Pell's diary. "Tuesday. Heard it again, just after the Cow. Wednesday. Again. Reported
          it, was told it was ice. Friday. It is not ice. Sunday. God forgive me, I answered."
      onward:
        label: Open the door to the horn room
        goto: horn_room

  horn_room:
    title: The horn room
    text:
      - >
        The Cow is a bronze horn as long as a lorry, winched in from the sea on a chain hoist. Two
        aquatoids have been cutting it open. You have only ever seen them in photographs. They are
        the size of children, and grey, and one has a tartan blanket folded over its arm.
      - if: heard
        text: >
          They have been listening to you come. Both have put down their tools and picked up
          something else.
        else: >
          The nearer one sees you, sets down the blanket, and raises a pistol made of shell. The
          other still has its head inside the horn.
    enter:
      - tip: >
          In each round everyone may step one zone, then act once, in any order. Attack with
          danger: on 10+ you deal damage, on 7-9 you trade it, and on a miss you only take it.
          Darts reach only as far as the next zone.
      - tip: >
          Each enemy shows what it will do when the round ends, and attacking it spoils that.
          Cover is 1 more armour. Aquatoids run at 1 HP, so finish one before you start the other.
    fight:
      # Zones are a line. The team starts in the first.
      zones:
        doorway: {name: Doorway}
        floor: {name: Open floor}
        cradle: {name: Horn cradle, cover: true}
      enemies:
        bearer: {kind: aquatoid, name: Near aquatoid, zone: floor}
        cutter: {kind: aquatoid, name: Far aquatoid, zone: cradle, alert: heard}
      # No `goto` here, so that the player can treat the wounded before the scene ends.
      won:
        - text: >
            A cutting tool rolls across the deck, still warm, and fetches up against the blanket.
            This is the time to see to anyone who is bleeding, before you move on.
        - if: bearer.captured or cutter.captured
          text: >
            "We've no tank to keep one alive in," says Keane. "Next time." You lower your prisoner
            into the horn's well, and it sinks out of sight, looking up.
    actions:
      hoist:
        label: Trip the hoist, and swing the horn at them
        if: not won(horn_room)
        once: true
        move: act_under_fire
        stat: mind
        stakes: Two tonnes of bronze, and no brake.
        10+:
          - text: >
              {actor} finds the right lever. The Cow crosses the room, tolling, and comes back.
          - {who: enemies, damage: 4d6}
        7-9:
          text: >
            The horn starts to move, and so does the chain, through {actor}'s hands.
          choose:
            steer:
              label: Hold on and steer it (1d6, no armour)
              damage: {dice: 1d6, armour: false, bleed: false}
            let_go:
              label: Let go, and hit the hull too (+1 water)
              add: {water: 1}
          then: {who: enemies, damage: 3d6}
        6-:
          text: >
            It is the wrong lever. The horn drops straight down and starts a plate in the deck.
          add: {water: 1}
      retreat:
        label: Give up, and fall back to the Dunlin
        if: round >= 3 and not won(horn_room)
        stakes: This ends the mission, without Pell.
        goto: turned_back
      onward:
        label: Climb up to the horn
        if: won(horn_room)
        goto: horn

  horn:
    title: The Cow
    text:
      - >
        They have opened the horn from lip to throat. There is nothing in it but a loudspeaker
        and a sealed grey box with a naval stamp. On the deck beside it stands the station's
        kettle, filled.
      - >
        Then the bronze hums under your hands. It is coming up from outside, from very deep and
        very far. A knock. Three more. A long wait, and four again.
      - >
        Every diver knows that one. Four pulls: haul me up. You ask Keane whether she is getting
        this, and have to ask twice.
    actions:
      study:
        label: Study the way that they cut it
        move: gather_information
        stakes: A close look takes time.
        10+:
          run: horn_clue
        7-9:
          text: >
            Wreckers would have gone for the speaker. These cuts are slow, and keep well away
            from the middle. The reason must be further in.
          choose:
            crawl:
              label: Crawl inside (+1 water)
              add: {water: 1}
              run: horn_clue
            move_on:
              label: Leave it, and find Pell
              text: >
                The drops of blood go on, to a door marked QUIET PLEASE.
        6-:
          text: >
            {actor} leans on the cut lip to see better. The horn rolls in its cradle, and shears
            the cable gland off the wall. The sea comes in where the cable went out.
          add: {water: 1}
      onward:
        label: Follow the blood to the listening room
        goto: listening_room

  listening_room:
    title: The listening room
    text:
      - >
        Pell is alive. He sits at the hydrophone desk in headphones and the last blanket on the
        station, with a towel knotted round his thigh. Each time the four knocks come, he hits
        the hull once with a spanner. In his other hand is a flare pistol, pointed at you.
      - >
        "I'm not coming," he says. "Thanks all the same."
      - if: imai.here
        text: >
          "Seven kilometres down," Imai whispers, reading the dials. "Seven hundred atmospheres.
          Nothing's got knuckles there."
    enter:
      tip: >
        Read a person, with empathy, to earn questions that you can ask at any point in the talk.
        Manipulate, with mind, to name a price. On 10+ your word is enough. On 7-9 they want
        something first.
    actions:
      size_up:
        label: Sit down, and get him talking
        if: not pell_moved
        move: read_person
        stakes: He is frightened, and armed.
        answers:
          truth: >
            He means it about staying. He does not mean it about the flare pistol, and his finger
            is nowhere near the trigger.
          feeling: >
            Ashamed. He listened for nine days before he answered. "They didn't hurt me, you
            know. I fell on the coffee pot. One of them tucked me in."
          intent: >
            He will go on knocking until the water reaches the desk, and then he will stand on
            the desk.
          wants:
            text: >
              He wants to be believed. "It's somebody. You don't walk off and leave somebody on
              the line."
            helps: [promise]
          leverage:
            text: >
              He would go if he were properly relieved. He needs to hear that someone else has
              the watch.
            helps: [promise]
        6-:
          text: >
            {actor} says that it might be ice. The flare goes past at ear height and burns a
            hole through a pipe. "Sorry," says Pell, reloading. "But it isn't."
          add: {water: 1}
      promise:
        label: Offer to take over his watch
        if: not pell_moved
        once: true
        move: manipulate
        stakes: As a deposit he would want some of your time (+1 water).
        price: If he comes now, someone will keep listening, and go and look.
        # With a `deposit`, a 7-9 lets the player pay it and get the 10+, or decline.
        deposit:
          text: >
            "Then listen first. Properly." He holds out the headphones, and {actor} wears them
            while the water climbs the legs of the desk. The fourth knock is always weaker than
            the other three.
          add: {water: 1}
        10+:
          - text: >
              "I have the watch, Mr Pell," says Keane, in everyone's ears. Pell writes the time in
              his log, rules a line under it, and lays down the spanner.
          - run: pell_comes
        6-:
          text: >
            "That's what they said on Wednesday." Pell puts the headphones back on, reaches under
            the desk, and switches off a pump so that he can hear better.
          add: {water: 1}
      carry:
        label: Take him out of that chair by force
        if: not pell_moved
        once: true
        move: act_under_fire
        stat: danger
        stakes: The flare pistol may go off.
        10+:
          - text: >
              {actor} waits for the knock, and takes the pistol while Pell is answering it. After
              that he only cries a little.
          - run: pell_comes
        7-9:
          - text: >
              {actor} gets hold of his wrist. The pistol is going to fire, and there are two
              ways to point it.
          - choose:
              smother:
                label: Smother it (1d6, no armour)
                damage: {dice: 1d6, armour: false, bleed: false}
              deflect:
                label: Turn it on the hull (+1 water)
                add: {water: 1}
          - run: pell_comes
        6-:
          text: >
            The flare takes {actor} in the chest. By the time you have beaten it out, Pell has
            shoved you all through the door and thrown the bolt. You hear the spanner, once.
          damage: 2d6
          goto: ladderwell
      onward:
        label: Make for the ladder
        if: pell_moved
        goto: ladderwell
      leave_him:
        label: Leave him to his watch
        stakes: He will drown here.
        if: not pell_moved
        text: >
          He nods, and asks you to shut the door gently.
        goto: ladderwell

  ladderwell:
    title: The ladderwell
    text:
      - >
        The ladder goes up to the escape trunk and the Dunlin. It also goes down, to the lower
        deck, where the recorder is. Kittiwake has begun to creak in a regular way, like someone
        climbing stairs.
      - if: water < 6
        text: >
          There is still a hand's breadth of air under the ceiling down there. "I'll not order
          it," says Keane. "I'm only telling you it's there."
        else: >
          The lower rungs go down into black water with a slipper floating on it.
      - if: pell.here and pell.bleeding
        text: >
          Pell says that he is perfectly all right. His left boot has filled, and is running over.
    actions:
      down:
        label: Go down for the tape
        if: water < 6
        # `locked` shows the player what the clock has cost, instead of hiding the action.
        locked: The lower deck is under water.
        stakes: One scene more, for anyone who is bleeding.
        goto: lower_deck
      up:
        label: Go up to the escape trunk
        stakes: The tape stays behind.
        goto: trunk

  lower_deck:
    title: The lower deck
    text:
      - >
        You go along with your helmets scraping the ceiling. The recorder is on a high shelf at
        the far end, turning, its green lamp a finger above the water. Between you and it stands
        a rack of batteries, and each time a ripple touches them the whole room fizzes blue.
      - if: vega.here
        text: >
          "One goes," says Vega. "One try. Then out."
    actions:
      fetch:
        label: Time the ripples, and go for the reel
        move: act_under_fire
        stakes: The batteries are live, and there is one try.
        10+:
          - text: >
              {actor} crosses without raising a ripple.
          - run: take_reel
          - goto: trunk
        7-9:
          text: >
            {actor} has one hand on the recorder when the battery rack starts to topple.
          choose:
            hold_on:
              label: Get the reel, and a shock (2d6, no armour)
              damage: {dice: 2d6, armour: false, bleed: false}
              run: take_reel
            get_clear:
              label: Get clear without it
              text: >
                The room flashes. When you can see again, the green lamp is out.
          goto: trunk
        6-:
          text: >
            The station lurches, and the water goes over batteries and recorder together. You
            pull {actor} out by the harness, trailing ruined tape.
          damage: {dice: 1d6, armour: false, bleed: false}
          goto: trunk
      give_up:
        label: Leave it, and climb
        goto: trunk

  trunk:
    title: The escape trunk
    text:
      - >
        You knock the bar off the door and crowd in. The trunk is a steel chimney with the Dunlin
        at the top. Below you, the last mooring parts, and Kittiwake starts to lie down. The
        collar is sliding off its seat. Somebody will have to hold the clamp lever over while
        everyone else goes through.
      - if: okoro.here
        text: >
          "There is," says Okoro, very slowly indeed, "no hurry at all."
    actions:
      hold:
        label: Hold the clamp while the others cross
        move: act_under_fire
        stakes: Whoever holds it comes last. Bleeding strikes once more.
        10+:
          text: >
            {actor} counts them past, lets go, and steps across the gap as it opens.
          goto: dunlin
        7-9:
          text: >
            The others are across. The lever has a tonne behind it now, and will come back as
            soon as it is let go.
          choose:
            alone:
              label: Let go, and jump (2d6)
              text: >
                The lever catches {actor} across the back, and helps with the jump.
              damage: 2d6
            together:
              label: Have the others haul you in (1d6 each)
              text: >
                They make a chain, and pull. You all arrive together, with the sea on top of you.
              who: team
              damage: 1d6
          goto: dunlin
        6-:
          text: >
            The collar tears away with {actor} still in it. For a moment there is only black
            water and noise. Then a safety line comes tight, and somebody hauls.
          damage: 2d6
          goto: dunlin

  # Nobody bleeds on leaving a `passage`, so the ending can be chosen knowing who has lived.
  dunlin:
    title: The Dunlin
    tags: [passage]
    text:
      - >
        Kittiwake goes over quite slowly, with its lights on. The silt rises and closes above it.
      - >
        "Dunlin, Topside," says Keane. "One pull?"
    actions:
      surface:
        label: Answer her, and take the Dunlin up
        # Of several `goto`s, the last one reached wins.
        then:
          - goto: empty_handed
          - {if: has(reel), goto: only_the_tape}
          - {if: pell.here, goto: keeper_home}
          - {if: pell.here and has(reel), goto: watch_relieved}

endings:
  watch_relieved:
    result: victory
    title: The watch relieved
    text:
      - >
        At Fulmar, your base, Commodore Lisle meets you with a blanket for Pell and both hands out
        for the reel. He asks whether you have played it, and seems sorry to have asked.
      - >
        But Pell has made a note of the bearing, on his cuff. That night you pass the radio room,
        hours after Keane's shift has ended. She has the headphones on. While you watch, she
        reaches out and raps the desk, once.

  keeper_home:
    result: victory
    title: One man home
    text:
      - >
        Pell sleeps all the way to base, with one knuckle moving. Commodore Lisle is very kind
        about the tape. Without it, he says, there is only a tired man's word that anything
        knocked, and perhaps that is best.
      - >
        Keane heard it too. She writes up the dive in her square capitals, and under Other
        Vessels or Persons, where she has always put None, she leaves a space.

  only_the_tape:
    result: partial
    title: Nine days of tape
    text:
      - if: pell.dead
        text: >
          Pell comes home under the blanket that the aquatoids left him.
        else: >
          For the first sixty metres of the climb you can still hear the spanner. Four knocks,
          and one. Four, and one. Then four.
      - >
        Commodore Lisle thanks you for the reel and takes it to his cabin. He will write to the
        family himself. Late that night, through the bulkhead, you hear him play it, and wind it
        back, and play it again.

  empty_handed:
    result: defeat
    title: Nothing to show
    text:
      - if: pell.dead
        text: >
          You got Pell out of his chair, and it was not enough.
        else: >
          Pell went down with his station, answering.
      - >
        The report says that Kittiwake was lost to a mooring failure. It has no box for a kettle.
        You sign it, and go to bed, and lie with your head against the cold steel of the hull.
        Now that you know what to listen for, it is quite easy to hear.

  turned_back:
    result: defeat
    title: Turned back
    text: >
      You go out through the horn's well and swim for the Dunlin. Nothing follows. Through a port
      you see an aquatoid pick up the blanket, shake it out, and go back to its cutting.

      On the way up, the hull hums. Four knocks, from very deep and very far, the diver's signal
      for haul me up. Keane, who always has something to say, reads you the depth.

  # Every mission has these two. Writing them here only changes the words.
  wiped_out:
    result: defeat
    title: No answer
    text: >
      "One pull, Dunlin," says Keane. She says it every minute until morning. Towards five,
      something does answer, from much too deep. It knocks four times.

  aborted:
    result: defeat
    title: Recalled
    text: >
      "Come up, so," says Keane. "There's no shame in it." Kittiwake dwindles behind you. Just
      before its lights are lost, the hydrophone picks up four slow knocks, from a long way
      further down.
