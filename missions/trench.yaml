# A mission about spending. One battery has to pay for warmth, light, doors and the way home,
# and it cannot pay for them all. Nearly every scene is `dark`; the `cold` ones are spaced out,
# because each costs a damage die to everyone who is not warm.
id: trench
title: The Cold Stair
summary: >
  Four kilometres down there is a stair that is on no chart, and somebody has been there before
  you. Take one battery, and decide what it is for. About half an hour.

vars:
  battery: {start: 4, min: 0, max: 4, label: Battery}
  chart_saved: {start: false, carried: true}
  has_orders: {start: false, carried: true}
  pilchard_trusts: {start: false, carried: true}
  has_yoke: {start: false, carried: true}
  horn_silenced: {start: false, carried: true}

items:
  trench_liner:
    name: Heated liner
    text: Navy issue, ten years old, with another man's name in the neck. Good for a few hours.
    tags: [worn, warm]
    electronic: true
  trench_yoke:
    name: The yoke
    text: Twelve linked bands of grey metal. Whoever carries it has company, and is warm.
    tags: [bulky, warm]

objectives:
  his_work:
    label: Learn what Tam is doing
    done: visited(ring)
  who_knew:
    label: Learn who knew
    done: visited(log)
  bring_yoke:
    label: Bring up the yoke
    if: visited(ring)
    done: has_yoke
  last_horn:
    label: Decide about the horn
    done: visited(horn)

when:
  flat:
    if: battery == 0
    text: >
      The needle on the battery lies down against its pin.

outcomes:
  sting:
    damage: {dice: 1d6, armour: false, bleed: false}
  keane_fades:
    text: >
      "I'm losing you," says Keane, very small. "Whatever's down there, keep two of that battery
      for the hoist, or you'll be climbing. I don't say I'll get you out. I say..." The rest is
      hiss.
  drop_yoke:
    take: trench_yoke
    text: >
      The yoke goes down the stair a step at a time, ringing. You can hear it for a long while.
  stores:
    give: [pulse_charge, petrel, plate_suit]
    text: >
      Inside are a pulse charge, a petrel drone and one suit of plate. On the charge someone has
      chalked FOR THE THING IN THE GALLERY. STAND WELL BACK.
  the_work:
    note: >
      T'Leth is full of sleeping soldiers, and they sleep only while a waking mind sits in the
      chair and breathes for them. Twelve were meant to share it. Tam Isbister is doing it alone.
  yoke_freed:
    give: trench_yoke
    note: >
      The collar is a yoke, and joins sitters together. With it, twelve could share the chair, and
      any of them could get up and go home.
    goto: horn

scenes:
  rim:
    title: Four thousand metres
    text:
      - >
        Tam Isbister is alive, in a place called T'Leth, and the aquatoids are only fetching what
        he misses. One of them showed you this trench, where a piece of T'Leth broke off as it
        fell. It is on no chart. Yet Fulmar's stores have sent a battery here every year for ten
        years, signed for by Commodore Lisle.
      - >
        The last of the horns stands here, groaning its promise to Tam every ten minutes. Lisle
        did not forbid the dive. "Take warm things," he said.
      - >
        "One pull, Dunlin?" says Keane. You give her one, and unship this year's battery.
    actions:
      dock:
        label: Dock, and carry the battery in
        goto: stair_head

  stair_head:
    title: The head of the stair
    tags: [dark]
    text:
      - >
        There is air inside, so cold that it rings. The stair goes down round a shaft, in steps a
        metre high. Over the shaft stands a navy hoist, with its cage at the bottom and a plate
        that says ONE LIFT, TWO CELLS. Your battery has four. Off to one side, a crack in the wall
        is breathing out a thread of steam.
      - if: pilchard_trusts
        text: >
          Pilchard ignores all this, and holds open a flap at knee height.
      - if: vega.here
        text: >
          Vega goes round tugging everyone's neck seal, and then goes round again.
    enter:
      tip: >
        A cold scene deals a damage die as it ends to everyone with nothing warm, and armour is no
        help. In a dark one, attacks and reading the situation are at -1 unless someone has a
        real light.
    actions:
      look:
        label: Stand still, and feel how the air moves
        move: read_situation
        stakes: It is no place to stand about.
        answers:
          way:
            text: >
              The steam comes from a chimney that runs all the way down, warm as a bakehouse. The
              stair is two long flights, and both are bitterly cold.
            helps: [find_chimney]
          threat:
            text: >
              There are fish bones round the crack, each with a neat hole in it. Something with a
              sting is wintering in the warm. It is alone, and frail.
            helps: [find_chimney]
          watch_out:
            text: >
              The hoist is the only easy way back up. Anything heavy that you find will need two
              cells, or a great deal of luck.
        6-:
          text: >
            {actor} takes off a glove to feel the draught, and steadies that hand on the wall.
            Some of the hand stays there.
          run: sting
      stair:
        label: Take the stair
        stakes: It is two cold scenes long.
        goto: first_flight
      chimney:
        label: Take the warm chimney that the chart shows
        if: chart_saved
        stakes: The chart marks it with a small beak.
        goto: chimney
      find_chimney:
        label: Squeeze into the crack, after the steam
        if: not chart_saved
        move: act_under_fire
        stakes: It is warm, and tight, and something may live there.
        10+:
          text: >
            {actor} breathes out, slides through, and finds footholds.
          goto: chimney
        7-9:
          text: >
            Everything will go through except the battery, which is wider by one cell.
          choose:
            unbolt:
              label: Unbolt a cell, and leave it (1 battery)
              add: {battery: -1}
            widen:
              label: Break the edge off by hand (2d6, no armour)
              damage: {dice: 2d6, armour: false, bleed: false}
          goto: chimney
        6-:
          text: >
            {actor} sticks, and is pulled out by the ankles. The crack falls in. It will have to
            be the stair.
          run: sting
          goto: first_flight
      crawl:
        label: Follow Pilchard through the flap
        if: pilchard_trusts
        goto: crawl

  first_flight:
    title: The first flight
    tags: [dark, cold]
    text:
      - >
        You sit on the edge of each step and drop to the next, and hand the battery down after.
        Your breath falls as snow inside your collars. In the frost are the prints of navy boots,
        as sharp as the day they were made: eight pairs going down, and two coming up. Of those
        two, one was being dragged.
      - if: rask.here
        text: >
          "My uncle froze to a whale once," says Rask. "It was warmer than this, and he saw
          Greenland."
    enter:
      # A random table: one thing seen on the way, different from game to game.
      roll:
        dice: 1d6
        1-2: >
          On the ninetieth step is a row of hot-water bottles, left to be collected, frozen solid.
        3-4: >
          The Cow sounds from below, so close that the frost jumps off the wall and hangs there.
        5-6:
          text: >
            Someone dropped a flare gun here, and did not stop for it. It is still loaded.
          give: flare_gun
    actions:
      trudge:
        label: Keep going, a step at a time
        stakes: There is a second cold flight below.
        goto: second_landing
      slide:
        label: Slide down the hoist cable
        move: act_under_fire
        stakes: It cuts out the second flight. The cable is sheathed in ice.
        7+: {run: keane_fades, goto: camp}
        10+:
          text: >
            {actor} rigs a brake from two shackles, and you go down like washing on a line.
        7-9:
          text: >
            Near the bottom the brake glazes. {actor} has the battery, and is going much too fast.
          choose:
            cushion:
              label: Land underneath it (2d6, no armour)
              damage: {dice: 2d6, armour: false, bleed: false}
            throw:
              label: Throw it clear (1 battery)
              add: {battery: -1}
        6-:
          text: >
            The ice comes off the cable like a sleeve, with {actor} on the outside. It is only
            as far as the next landing, but the battery lands on a corner.
          run: sting
          add: {battery: -1}
          goto: second_landing

  second_landing:
    title: The second landing
    tags: [dark, cold]
    text:
      - >
        The wall here is carved, at a height meant for taller readers. It shows a ring of figures
        with a line running through all their necks. Further down is the same ring with a gap in
        it, and then with two gaps. The carving gets worse as it goes, and lower on the wall. The
        last one was done by somebody very small.
      - if: imai.here
        text: >
          "Minus thirty-one," says Imai. "No. That's just where the thermometer stops."
    enter:
      run: keane_fades
    actions:
      huddle:
        label: Run the battery through a coil (1 battery)
        if: battery > 0
        stakes: Everyone regains 2 HP before the cold bites.
        text: >
          You crouch round a glowing spiral the size of a bun until your fingers hurt again.
        add: {battery: -1}
        who: team
        heal: 2
        goto: camp
      onward:
        label: Go on down
        goto: camp

  chimney:
    title: The chimney
    tags: [dark]
    text:
      - >
        The rock is wet and blood warm, and furred with white worms that pull in as you pass. You
        go down with your backs on one wall and your feet on the other. Two hundred metres on, it
        opens into a flue as big as a chapel. What you took for a hanging of weed lets go of the
        roof, turns its beak towards you, and drifts down with its eyes shut.
      - if: tuala.here
        text: >
          "Is it snoring?" says Tuala.
    enter:
      tip: >
        A sting carries poison: a damage die each turn, through any armour, until it has run its
        course or a medkit clears it. Shoot this one before it arrives.
    fight:
      zones:
        ledge: {name: Ledge}
        flue: {name: Open flue}
        roost: {name: Roost, high: true}
      enemies:
        lodger: {kind: tentaculat, zone: roost}
      won:
        text: >
          It folds like an umbrella and goes down the flue. It never woke. Something had it up
          and walking, all the same.
    actions:
      drop:
        label: Let go, and drop past it
        if: not won(chimney)
        stakes: Everyone takes 1d6, with no armour.
        then:
          - text: >
              You fall ten metres into hot mud, and crawl out from under before it has turned round.
          - {who: team, run: sting}
          - {run: keane_fades, goto: camp}
      onward:
        label: Climb down to the bottom
        if: won(chimney)
        run: keane_fades
        goto: camp

  crawl:
    title: The nurses' crawl
    tags: [dark]
    text: >
      It is the servants' stair, half a metre high and polished by knees. Every few metres there is
      a niche with something put by in it: a mitten, a hair dryer, a brick that was once hot.
      Pilchard goes ahead, patting each one. Then it stops. Another nurse is coming up with an
      armful of quilt, and there is no room to pass. It sees you, and its throat begins to swell.
    exit:
      run: keane_fades
    actions:
      explain:
        label: Explain yourselves in its own signs
        move: communicate
        stakes: If it panics, you will be put out on the stair.
        10+:
          text: >
            {actor} points at the team, and signs fetch. Of course: you are being fetched. It
            backs all the way down for you, and gives Pilchard a look of professional respect.
          goto: camp
        7-9:
          text: >
            It will let you by, but it cannot go back to him with nothing. It is feeling the
            battery, and {actor}'s collar, to see which is warmer.
          choose:
            cell:
              label: Give it a cell (1 battery)
              add: {battery: -1}
            hood:
              label: Give it your hood (1d6, no armour)
              run: sting
          goto: camp
        6-:
          text: >
            {actor} gets the words in the wrong order, and orders it to make him cold. It pulls
            something in the wall. The floor tips you out, and you slide a long way over ice.
          who: team
          run: sting
          goto: camp
      lie_flat:
        label: Lie flat, and be walked over
        stakes: The floor is ice. Everyone takes 1d6, with no armour.
        text: >
          It takes its time, and on the way it tries to straighten your legs.
        who: team
        run: sting
        goto: camp

  # A shelter: `passage`, so that nobody bleeds for stopping to shop.
  camp:
    title: The camp
    tags: [dark, passage]
    text:
      - if: not visited(locker)
        text: >
          At the foot of the shaft, beside the hoist cage, stands a navy hut. It has eight bunks,
          and six are made up square, each with a name tag laid on the pillow. A game of cribbage
          has been left at ninety-one to eighty. There is a rack of heated liners, an arc lamp and a
          steel locker stencilled LISLE. Everything that has a battery is flat.
        else: >
          Frost is already growing back over the locker. The boot prints go on from the hut door.
      - if: okoro.here and not visited(locker)
        text: >
          Okoro reads each tag aloud, and takes some trouble over the pronunciation.
    actions:
      liners:
        label: Charge a liner for everyone (1 battery)
        if: battery > 0
        once: true
        stakes: They will see you through the three cold scenes ahead, but not the climb home.
        text: >
          They smell of other people's soap. The warmth starts at the kidneys.
        add: {battery: -1}
        who: team
        give: trench_liner
      lamp:
        label: Charge the arc lamp (1 battery)
        if: battery > 0
        once: true
        stakes: It cancels the dark, and shows a way round the gallery.
        text: >
          The hut jumps out of the dark, and behind it a wall that goes up like a dam. You had
          thought that you were in a small place.
        add: {battery: -1}
        give: arc_lamp
      locker:
        label: Try Lisle's locker
        once: true
        goto: locker
      onward:
        label: Follow the boot prints in
        goto: bell_two
      turn_back:
        label: Give up while you can still climb
        stakes: This ends the mission in defeat.
        goto: frozen_out

  locker:
    title: Lisle's locker
    tags: [dark, passage]
    text:
      - >
        It has a six-figure dial, and a wire running from the hinge to something behind. Taped to
        the door is a list of eight birthdays, with a present pencilled against each.
      - if: has_orders
        text: >
          The reference on Strake's contract has six figures. Lisle is not a man who could bear to
          have two secrets with different numbers.
    actions:
      code:
        label: Dial the number from the contract
        if: has_orders
        run: stores
        goto: camp
      think:
        label: Work out what number he would choose
        if: not has_orders
        move: gather_information
        stakes: A wrong number may set off whatever is on the wire.
        7+: {goto: camp}
        10+:
          - text: >
              {actor} passes over the birthdays, and tries the date that Bell Two was lost.
          - run: stores
        7-9:
          text: >
            It is a date in November 2029, but the dial has frozen on the last figure.
          choose:
            thaw:
              label: Thaw it with the battery (1 battery)
              if: battery > 0
              add: {battery: -1}
              run: stores
            bare_hand:
              label: Thaw it with a bare hand (1d6, no armour)
              then: [{run: sting}, {run: stores}]
        6-:
          text: >
            At the third birthday the locker coughs, and burns its contents. {actor} had an ear
            against it.
          run: sting
          goto: camp
      force:
        label: Tear the door off, wire and all
        move: act_under_fire
        stat: danger
        stakes: The wire is there for people who do this.
        7+: {goto: camp}
        10+:
          - text: >
              {actor} has the door across the hut before the fuse has made up its mind.
          - run: stores
        7-9:
          text: >
            The door comes off, and a fire starts at the back of the top shelf.
          choose:
            reach:
              label: Sweep it all out (1d6, no armour)
              then: [{run: sting}, {run: stores}]
            snatch:
              label: Snatch only the nearest thing
              text: >
                It is a pulse charge, chalked FOR THE THING IN THE GALLERY.
              give: pulse_charge
        6-:
          text: >
            The door holds and the charge does not. For a moment the hut is beautifully warm.
          damage: 2d6
          goto: camp
      leave_it:
        label: Leave it shut
        goto: camp

  bell_two:
    title: Bell Two
    tags: [dark]
    text:
      - >
        The prints lead to a hall, and in the middle of the hall, on a plinth, is a yellow diving
        bell with ARDENT 2 on its side. It has been polished. Three hundred metres of umbilical
        are coiled beside it, as neatly as a navy could wish, with the cut end laid on top. You
        can count the strokes of Keane's axe in it. There were four.
      - if: vega.here
        text: >
          Vega looks at the cut for a while. "Good axe work," she says, and her voice is wrong.
    actions:
      go_in:
        label: Climb inside
        stakes: It is out of the draught, and the last shelter that you will see.
        goto: tallies
      pass_by:
        label: Walk on past
        goto: friends

  tallies:
    title: Tallies
    tags: [dark]
    text:
      - >
        He scratched a stroke in the paint for every ten minutes, in fives, starting by the
        telephone. They go round the bell twice. There are four hundred and six, which is nearly
        three days, and the last is as tidy as the first. Underneath he has written SOMEBODY AT
        THE DOOR.
      - >
        The bell's heater is whole, and takes the same plug as your battery. With the hatch shut
        this would be the one warm room in four kilometres.
      - if: dunmore.here
        text: >
          "He's swept up," says Dunmore. "He's been left to die, chief, and he's swept up."
    actions:
      rest:
        label: Run the heater, and rest (1 battery)
        if: battery > 0
        stakes: Everyone regains 3 HP.
        text: >
          It ticks, and smells of burnt dust. You sit where he sat, with your boots off, and
          nobody says how long it has been.
        add: {battery: -1}
        who: team
        heal: 3
        goto: friends
      rations:
        label: Eat his emergency chocolate, and go
        stakes: Whoever takes it regains 1 HP.
        text: >
          He had divided it into days, and left a share marked RESCUE PARTY.
        heal: 1
        goto: friends

  friends:
    title: Company
    tags: [dark]
    text:
      - >
        The passage beyond is full of divers. They stand in two rows in the old Ardent suit, and
        every chest says ISBISTER, some of them backwards. There is green slime behind the
        faceplates. The nurses must have thought that he would like some people of his own kind.
      - >
        They turn round. They shuffle up, without raising their arms, until they are standing very
        close to you, and more come up behind those. It is getting hard to breathe.
      - if: pilchard_trusts
        text: >
          Pilchard covers its face. It seems to have had a hand in these.
    actions:
      greet:
        label: Give one of them a pull on its line
        move: communicate
        stakes: They weigh two hundred kilos each, and may get excited.
        10+:
          text: >
            One pull: are you well? It thinks, and pulls back. Then it turns and tries it on its
            neighbour. You leave them all asking one another, up and down the passage.
          goto: gallery
        7-9:
          text: >
            It is overjoyed, and puts its arms round {actor}. It will need something else to hold.
          choose:
            cell:
              label: Give it a warm cell (1 battery)
              if: battery > 0
              add: {battery: -1}
            hug:
              label: Wait until it has finished (2d6)
              damage: 2d6
          goto: gallery
        6-:
          text: >
            {actor} pulls, and the line comes out by the root. The rest draw back. That one opens
            its gloves, and there are hooks inside.
          goto: crush
      stand:
        label: Stand there, and let them have their turn
        move: act_under_fire
        stat: danger
        stakes: Anyone who shoves will start a fight.
        10+:
          text: >
            {actor} stands like someone in a lift, and the rest of you copy it. Each leans for a
            moment, sighs through its valve, and makes room for the next.
          goto: gallery
        7-9:
          text: >
            One of them is standing on the battery, and another on {actor}. Only one can be moved
            without giving offence.
          choose:
            foot:
              label: Save the foot (1 battery)
              if: battery > 0
              add: {battery: -1}
            cell:
              label: Save the battery (2d6)
              damage: 2d6
          goto: gallery
        6-:
          text: >
            A faceplate presses against {actor}'s, and the slime has a try at a face. {actor}
            shoves. The rest draw back, and that one opens a handful of hooks.
          goto: crush
      shoot:
        label: Clear a way by force
        goto: crush

  crush:
    title: Hurt feelings
    tags: [dark]
    text: >
      Most of them have gone to stand with their faces to the wall. The biggest has stayed in the
      middle of the passage, with its name spelt right. It has been waiting for years to meet
      somebody, and it is going to hold on to you if it has to take you apart to do it.
    fight:
      zones:
        mouth: {name: Passage mouth}
        rows: {name: Between the rows}
      enemies:
        best_copy: {kind: calcinite, zone: rows}
      won:
        text: >
          The suit sits down, and slowly empties. One of the others comes and stands next to it.
    actions:
      barge:
        label: Run the gauntlet
        if: not won(crush)
        stakes: Everyone takes 2d6 going past.
        text: >
          You go by on both sides at once. It gets a little of each of you.
        who: team
        damage: 2d6
        goto: gallery
      onward:
        label: Go on to the gallery
        if: won(crush)
        goto: gallery

  gallery:
    title: The gallery
    tags: [dark]
    text:
      - >
        You come out on the floor of a long hall, among fallen ribs of shell. The boot prints
        cross it in long strides, and one pair has lost a heel. High up on a ledge something
        hums. It is a jar with a brain in it, and it has been guarding the far door,
        fast asleep, since the day that this place fell.
      - if: imai.here
        text: >
          "It's alive," says Imai. "No, it's wired. It's both. Either way, it's got a fuse."
    enter:
      tip: >
        Only a ranged weapon or something that flies can reach a high zone. A pulse charge breaks
        all unshielded electronics in the zone where it lands, so do not use it among your own.
    fight:
      zones:
        ribs: {name: Fallen ribs, cover: true}
        floor: {name: Open floor}
        perch: {name: High ledge, high: true}
      enemies:
        watcher: {kind: bio_drone, zone: perch}
      won:
        text: >
          The hum runs down. The jar rolls off its ledge and breaks, and smells of pickles.
    actions:
      gutter:
        label: Take the gutter that your light shows
        if: not won(gallery) and has(illuminating)
        locked: With a real light you might find a way round.
        text: >
          There is a drain along the foot of the wall, just deep enough. You go down it on your
          elbows while the jar shoots at your shadows.
        goto: dormitory
      dash:
        label: Lead a dash for the far door
        if: not won(gallery)
        move: act_under_fire
        stakes: It is forty metres, with no cover.
        10+:
          text: >
            {actor} notices that it fires on the breath, and takes you across between two.
          goto: dormitory
        7-9:
          text: >
            It picks out {actor}, who is last, and has the battery.
          choose:
            shield:
              label: Hold the battery up as a shield (1 battery)
              if: battery > 0
              add: {battery: -1}
            take_it:
              label: Take the shot (3d6)
              damage: 3d6
          goto: dormitory
        6-:
          text: >
            You are halfway over when {actor} trips on the boot heel. It has time for
            everyone.
          who: team
          damage: 2d6
          goto: dormitory
      onward:
        label: Cross to the far door
        if: won(gallery)
        goto: dormitory
      turn_back:
        label: Give up, and start the long climb
        if: round >= 3 and not won(gallery)
        stakes: This ends the mission in defeat.
        goto: frozen_out

  dormitory:
    title: The dormitory
    tags: [dark, cold]
    text:
      - >
        Ten thousand cradles go up the walls, and every one has been broken from inside. The
        sleepers are on the floor. They woke all together, in the dark, with nobody to fight but
        each other, and you have to walk on the result. At the far end they lie in a drift against
        a round door, which they had nearly clawed through.
      - if: rask.here
        text: >
          Rask opens her mouth, and for once has no relation to offer.
    actions:
      power:
        label: Wire the battery to the door (1 battery)
        if: battery > 0
        text: >
          It opens like an eye, and lets the drift in with you.
        add: {battery: -1}
        goto: ring
      latch:
        label: Find how the nurses open it
        move: act_under_fire
        stat: awareness
        stakes: A slip will cost a cell, or some skin.
        10+:
          text: >
            {actor} kneels, to see it as they do, and there is the latch, worn bright.
          goto: ring
        7-9:
          text: >
            The latch is at the end of a hole made for a thinner arm, and furred with ice.
          choose:
            strip:
              label: Strip to the shoulder (2d6, no armour)
              damage: {dice: 2d6, armour: false, bleed: false}
            melt:
              label: Melt it out (1 battery)
              if: battery > 0
              add: {battery: -1}
          goto: ring
        6-:
          - text: >
              {actor} finds a latch, and a shutter comes down over it. You have to dig through
              where the claws left off, and the cold gets into everything, cells and bones alike.
          - if: battery > 0
            add: {battery: -1}
            else: {who: team, run: sting}
          - goto: ring
      dig:
        label: Finish what the claws began
        stakes: It is slow. Everyone takes 1d6 more, with no armour.
        text: >
          You borrow a forearm from the drift, and use that.
        who: team
        run: sting
        goto: ring

  ring:
    title: Twelve chairs
    tags: [dark, cold]
    text:
      - >
        Twelve chairs face inward, and the wall behind them is one great lung, dried stiff. At the
        feet of eleven lie long grey bodies, laid out with care. The first looks asleep. Each is
        more worn than the one before, and the eleventh is hardly more than string.
      - >
        The twelfth is still in its chair, since there was nobody to lay it out. It wears a collar
        of twelve linked bands, all on the one neck. The dormitory woke on the day that it died.
    exit:
      run: the_work
    actions:
      study:
        label: Work out what the chairs were for
        move: gather_information
        stakes: The surest way to find out is to sit in one.
        7+: {goto: log}
        10+:
          text: >
            A nerve runs from the chairs to the lung, and from the lung to every cradle. The bands
            are worn evenly, so they took it in turns, an hour or two each. {actor} paces out the
            room. T'Leth has a hundred such dormitories.
          xp: 1
        7-9:
          text: >
            It is plain that the chairs did something to the cradles. To learn what, it must be
            made to twitch.
          choose:
            sit:
              label: Sit in one (1d6, no armour)
              text: >
                {actor} breathes in, and ten thousand empty cradles try to breathe too.
              run: sting
            jolt:
              label: Put a current through it (1 battery)
              if: battery > 0
              text: >
                The lung creaks. Outside, ten thousand broken lids lift and settle.
              add: {battery: -1}
        6-:
          text: >
            {actor} leans on an armrest, and is sat down. For four seconds {actor} is breathing
            for ten thousand dead. You pull together, and it is like uprooting a tooth.
          damage: {dice: 2d6, armour: false, bleed: false}
          goto: log
      follow:
        label: Follow the nerves with your eyes, and guess
        text: >
          It is not hard, once you have seen the dormitory. You had only hoped that it was
          something else.
        goto: log

  log:
    title: Lisle's log
    tags: [dark]
    text:
      - >
        Six people in navy suits lie along the wall, drowned somewhere deeper, and tucked in. A
        pocket recorder has been left with them. You warm it in an armpit, and it speaks in
        Lisle's voice, ten years less tired.
      - >
        "We reached T'Leth on the ninth. Isbister is alive, and sane. We had him out for ninety
        seconds. They began to get up, all of them, and the sea rose four metres at Stornoway. I
        put him back. I did it myself. He asked if it was time. I said, not quite."
    enter:
      note: >
        Lisle reached Tam ten years ago, had him out of the chair, and put him back. Then he built
        the horns, to keep him waiting.
    actions:
      play_on:
        label: Power it, and hear the rest (1 battery)
        if: battery > 0
        stakes: He studied the collar for a week. You will not need to roll for it.
        note: >
          "The collar would share the load. I have worked out the catch: third band, press and
          turn. But I should have to ask for volunteers, and tell them why, and what I did. I
          find that I can build a loudspeaker instead."
        add: {battery: -1}
        then:
          - text: >
              Third band, press and turn. It comes away from the dead neck as easily as a scarf.
          - run: yoke_freed
      onward:
        label: Pocket it, and look at the collar
        goto: collar

  collar:
    title: The yoke
    tags: [dark]
    text:
      - >
        You put a hand on one band and the dead sitter's hand lies on another, and for a moment
        the cold is exactly half as bad. It is a yoke, made for a team. It has tightened as its
        wearers died, and now it is sunk in the last neck like wire in a tree. The metal is as
        thin as eggshell where the bands join.
      - if: okoro.here
        text: >
          "You may stop now," Okoro tells the twelfth sitter. "Somebody has come."
    actions:
      share:
        label: Put your own neck beside it, and offer
        move: communicate
        stakes: It opens for a volunteer. If it doubts you, it will shut for good.
        10+:
          - text: >
              {actor} kneels, and means it. One band unwinds and tries the new neck, shyly. Then
              they all let go, and the twelfth sitter's head comes forward at last.
          - run: yoke_freed
        7-9:
          text: >
            It is willing, but it has been dead a long time. It needs warming, from something.
          choose:
            body:
              label: Let it draw on you (2d6, no armour)
              damage: {dice: 2d6, armour: false, bleed: false}
              run: yoke_freed
            cell:
              label: Let it draw on a cell (1 battery)
              if: battery > 0
              add: {battery: -1}
              run: yoke_freed
        6-:
          text: >
            At the last moment {actor} thinks of eleven years, and flinches. The yoke feels it.
          goto: clenched
      catch:
        label: Feel for a catch
        move: act_under_fire
        stat: mind
        stakes: Press the wrong band, and it will shut for good.
        10+:
          - text: >
              One band is worn on the inside, where a thumb would go. {actor} presses, and turns.
          - run: yoke_freed
        7-9:
          text: >
            The catch gives, and starts to close again. Something has to be jammed in it.
          choose:
            fingers:
              label: Use your fingers (2d6, no armour)
              damage: {dice: 2d6, armour: false, bleed: false}
              run: yoke_freed
            cell:
              label: Use a cell (1 battery)
              if: battery > 0
              add: {battery: -1}
              run: yoke_freed
        6-:
          text: >
            {actor} presses the fourth band, and knows at once that it was the third.
          goto: clenched
      leave_it:
        label: Leave the dead their collar
        stakes: Without it, whoever relieves Tam will sit alone.
        goto: horn

  clenched:
    title: Clenched
    tags: [dark]
    text: >
      The bands draw in with a crack, and bite through the neck into the chair. The head rolls
      into the twelfth sitter's lap. No hand will open that now. The chair back could be burned
      through, with the battery shorted across a knife blade, but it would take as much as the
      hoist does. Somewhere under the floor, the noise has made something turn over.
    actions:
      burn:
        label: Burn it free (2 battery)
        if: battery >= 2
        locked: It would take 2 battery.
        text: >
          It takes twenty minutes and the knife. Once it is off the chair, the yoke goes slack.
        add: {battery: -2}
        run: yoke_freed
      leave_it:
        label: Leave it
        goto: horn

  horn:
    title: The last horn
    tags: [dark, cold]
    text:
      - >
        The way back to the shaft runs along a balcony, and bolted to the balcony, with its mouth
        through the wall, is the last working horn. Nine dead batteries are stacked beside it. The
        tenth has a few weeks left. As you come up, it draws breath and says what it always says,
        so slowly that you feel it in your knees.
      - >
        There is a switch. Stop it, and he is told no more lies, and hears nothing at all. Leave
        it, and he has that much to hold on to. Nobody can reach you to give an order.
    exit:
      if: has(trench_liner)
      who: team
      take: trench_liner
      text: >
        The old liners give out, one after another, and you peel them off before they freeze.
    actions:
      stop:
        label: Switch it off
        stakes: He will be frightened, and so will they. But he could hear a true voice.
        text: >
          It stops in the gap, after "Sit tight". You wait ten minutes without meaning to. Then,
          from far down, come four knocks, and four more, much faster than you have ever heard them.
        set: {horn_silenced: true}
        goto: shaft
      leave_on:
        label: Leave it running
        stakes: The lie will buy time, and drown out anything else that you might say to him.
        text: >
          {actor} wipes the frost off the terminals, and tightens one. It is what Lisle would have
          done, and it takes about as long.
        goto: shaft

  shaft:
    title: The foot of the shaft
    tags: [dark, passage]
    text:
      - >
        Not all of the ten thousand died. One has lain under the rest for an age, with its heart
        going once a year, and you have walked on it. You hear it come through the gallery. You
        hear the divers in the passage shuffle up to be near it, and what happens to them.
      - >
        The hoist cage stands open. Beside it the stair goes up, a metre at a time.
      - if: vega.here
        text: >
          Vega counts you, twice. "Up. Now. Quietly."
    actions:
      hoist:
        label: Ride the hoist (2 battery)
        if: battery >= 2
        locked: The hoist needs 2 battery.
        add: {battery: -2}
        goto: cage
      half_hoist:
        label: Ride the hoist halfway (1 battery)
        if: battery == 1
        stakes: It will leave you one cold flight to climb.
        text: >
          The cage groans up past one landing, slows, and dies a long step from the stair.
        add: {battery: -1}
        goto: last_flight
      climb:
        label: Climb
        stakes: It is two cold scenes long, with that thing behind you.
        goto: long_climb

  cage:
    title: The cage
    tags: [dark]
    text: >
      The hoist takes you up at the pace of a walk. You are past the second landing when the cage
      dips, and the motor drops a tone. You look down through the mesh. A lobster man, white as
      something found under a plank, is coming up the tail rope claw over claw. It is the first of
      the soldiers that you have seen fully awake.
    actions:
      cut:
        label: Hang underneath, and cut the tail rope
        move: act_under_fire
        bonus: [{amount: -1, name: hanging upside down}]
        stakes: On a miss the floor goes, and anything heavy goes with it.
        10+:
          text: >
            {actor} hangs by the knees and saws. It takes four strokes. The thing falls without a
            sound, looking up.
          goto: dunlin
        7-9:
          text: >
            There is one strand left when a claw closes on {actor}'s arm.
          choose:
            saw_on:
              label: Go on cutting (3d6)
              damage: 3d6
            bomb:
              label: Have the yoke dropped on its head
              if: has(trench_yoke)
              run: drop_yoke
          goto: dunlin
        6-:
          - text: >
              The knife skids on the ice. A claw comes through the floor and opens it like a tin,
              and you jump for the stair as the cage goes.
          - {if: has(trench_yoke), run: drop_yoke}
          - goto: last_flight
      jump:
        label: Jump for the stair, and let it have the cage
        stakes: One cold flight is left to climb.
        text: >
          You go over the gap one at a time. It spends a useful minute killing the cage.
        goto: last_flight

  long_climb:
    title: The long climb
    tags: [dark, cold]
    text:
      - >
        Each step is a wall. One of you is boosted up, and lies flat, and hauls. After fifty your
        gloves have frozen into hooks, which helps. Below, something for which the stair was built
        is taking it one step at a time, and is in no hurry yet.
      - if: rask.here
        text: >
          "Stand on me," says Rask. "I cannot feel it anyway."
    actions:
      haul:
        label: Haul the yoke up, step by step
        if: has(trench_yoke)
        move: act_under_fire
        stat: danger
        stakes: It weighs as much as a man. On a miss, it is lost.
        10+:
          text: >
            {actor} thinks of having everyone hold a band. The weight divides, and so does the
            tiredness, and you go up like one animal.
          goto: last_flight
        7-9:
          text: >
            The yoke slides off a step, with the line round {actor}'s wrist.
          choose:
            hold:
              label: Hold it (2d6, no armour)
              damage: {dice: 2d6, armour: false, bleed: false}
            slip:
              label: Slip the line
              run: drop_yoke
          goto: last_flight
        6-:
          - text: >
              {actor} watches the line run out through a hand that will not close.
          - {run: drop_yoke, goto: last_flight}
      climb:
        label: Climb on, and carry nothing but each other
        stakes: Anything heavy stays down here.
        then:
          - {if: has(trench_yoke), run: drop_yoke}
          - goto: last_flight

  last_flight:
    title: The last flight
    tags: [dark, cold]
    text: >
      You can see the Dunlin's hatch light, twenty steps up, when it comes round the turn below. The
      lobster man has gone white with age, and it has been awake for an hour in a world where
      everyone it knew is dead. It looks at you with attention. Over the stair hangs an icicle as
      long as a mast. Your radio crackles: "...pull, Dunlin? One pull, Dunlin? One pull..."
    actions:
      icicle:
        label: Bring the icicle down on it
        move: deal_damage
        bonus: [{amount: -1, name: frozen hands}]
        stakes: If you miss, you will have to drop everything and run.
        10+:
          text: >
            {actor} waits until it is underneath. The ice takes it, and six steps, down the shaft.
          goto: dunlin
        7-9:
          text: >
            The ice breaks one of its arms. It keeps coming with the other.
          choose:
            rearguard:
              label: Hold it off while the rest get in (3d6)
              damage: 3d6
            bowl:
              label: Bowl the yoke at its legs
              if: has(trench_yoke)
              run: drop_yoke
          goto: dunlin
        6-:
          - text: >
              The icicle rings, and stays where it is. A claw catches {actor} across the back, and
              you take the last steps on hands and knees.
            damage: 1d6
          - {if: has(trench_yoke), run: drop_yoke}
          - goto: dunlin
      run_for_it:
        label: Drop everything, and run
        stakes: You will reach the hatch, and anything heavy will not.
        then:
          - {if: has(trench_yoke), run: drop_yoke}
          - goto: dunlin

  dunlin:
    title: The Dunlin
    tags: [passage]
    text:
      - >
        You dog the hatch and blow the collar. The cabin is four degrees above freezing, and feels
        like August. Keane is still calling, in a voice worn down to the thread. She has been at
        it for five hours.
    actions:
      answer:
        label: Give her one pull
        # The carried flag is set only here, once the yoke is really home.
        then:
          - goto: only_the_truth
          - if: has(trench_yoke)
            take: trench_yoke
            set: {has_yoke: true}
            goto: yoke_and_lie
          - {if: has_yoke and horn_silenced, goto: yoke_and_silence}

endings:
  yoke_and_silence:
    result: victory
    title: The yoke, and silence
    text:
      - >
        All the way up you keep a hand each on the yoke, and share out the shivering. Nobody aboard
        has ever heard the sea without the Cow in it. Every ten minutes, you all look up.
      - >
        At Fulmar the crew are standing about in the corridors, asking what has stopped. Lisle is
        not at the lock. His door is shut, and there is a line of light under it. You have twelve
        places at a table for one, and a man in the dark who has just been left for the second
        time. You will need to be quick.

  yoke_and_lie:
    result: victory
    title: The yoke, and the lie
    text:
      - >
        All the way up you keep a hand each on the yoke, and share out the shivering. Behind you the
        Cow sounds, on time. Ten more minutes. You work out that you have now told him so
        yourselves, eleven times since the balcony.
      - >
        Lisle is at the lock, with blankets. He sees what you are carrying, and his hand goes to the
        third band without his looking. "You left it on," he says. "Yes. One does." He asks you to
        come and see him when you have slept, and to bring the recorder.

  only_the_truth:
    result: partial
    title: Only the truth
    text:
      - >
        You bring up a pocket recorder and some frostbite. You know now what Tam Isbister is for,
        and who put him back. The one thing that could have shared out his work is at the bottom of
        the stair, so if he is ever to get up, somebody else will have to sit down.
      - if: horn_silenced
        text: >
          The Cow is silent. In the Dunlin's cabin you catch one another looking round, and
          working out who has no children.
        else: >
          The Cow sounds behind you, on time. In the Dunlin's cabin you catch one another looking
          round, and working out who has no children.

  frozen_out:
    result: defeat
    title: Frozen out
    text:
      - >
        You do not afterwards remember the climb. As the Dunlin lifts, an orange buoy comes up
        past the port: the camp's recorder, tripped by your passing. You net it, and it plays while
        you are cutting off your boots.
      - >
        "Isbister is holding a million soldiers asleep," says Lisle's voice, ten years younger. "We
        had him out for ninety seconds, and they began to get up. I put him back. He asked if it
        was time. I said, not quite." Below you, the Cow tells him again.

  wiped_out:
    result: defeat
    title: Warm at last
    text: >
      Towards the end it stops feeling cold. The nurses find you on their next round, and lay you
      out beside Lisle's people, under a quilt from Skerrow. An orange buoy, tripped by your
      passing, takes the camp's log up to Keane. She hears Lisle say that he reached Tam Isbister,
      and put him back.

  aborted:
    result: defeat
    title: Recalled
    text: >
      You go back the way that you came, with your hands in your armpits. An orange buoy follows the
      Dunlin up, with the log of an older dive inside. It is Lisle's voice. Tam Isbister is holding
      a whole city asleep, it says. "We had him out for ninety seconds. I put him back."
