# A mission about not being everywhere. The team has time for two errands out of four, and
# `high_water` charges for the rest. It also shows squads, and a civilian in a fight.
id: harbour
title: The Crooked Light
summary: >
  Four hundred people, one road, and the longest tide of the year. Raise the town of Skerrow,
  choose which of its streets to stand in, and find out why the sea wants these people.

vars:
  # In a campaign, someone may have died before this mission. They are not mourned again.
  bereaved: false
  taken: {start: 0, min: 0, max: 6, label: Households lost}
  tide: {start: 0, min: 0, max: 2, label: Tide}
  # Where Rendall's men are: at `home`, `massed` on the quay, or `divided` between quay and streets.
  militia: home
  knows_why: false
  knows_rendall: false
  knows_jessie: false
  chart_saved: {start: false, carried: true}
  town_saved: {start: false, carried: true}
  has_gansey: {start: false, carried: true}

characters:
  harbour_rendall:
    name: Rendall
    text: Ina Rendall, harbourmaster. While she stands with her men, they are slower to break.
    civilian: true
  harbour_flett:
    name: Miss Flett
    text: She has taught everyone on Skerrow to read, and still corrects them.
    civilian: true

items:
  harbour_talons:
    name: Talons
    text: A lifetime's growth, never trimmed. They go through a door as if it were toast.
    damage: 3d6
    tags: [hand, implanted]
    on_four: ap(1)

enemies:
  harbour_ripper:
    name: Big gill man
    text: It has come up the drain, behind the wall. Shoot it before it chooses somebody.
    items: [harbour_talons]
    quits_at: 4
  harbour_bull:
    name: Old bull
    text: A gill man grown over with barnacles. The shoal is lost without it.
    items: [harbour_talons]
    armour: 2
    quits_at: 2

# A squad's leader is one fixed id, and any of the team may be absent. So these are `friendly`,
# with a leader of their own, and whoever stands beside them gives the orders.
squads:
  harbour_thirty:
    name: Rendall's thirty
    untrained: 30
    damage: 2d6
    tags: [close]
    leader: harbour_rendall
    leadership: good
    friendly: true
  harbour_fifteen:
    name: Rendall's fifteen
    untrained: 15
    damage: 2d6
    tags: [close]
    leader: harbour_rendall
    leadership: good
    friendly: true
  harbour_shoal:
    name: Shoal of gill men
    specialists: 10
    damage: 2d6
    armour: 1
    tags: [hand]
    leader: old_bull
    leadership: good

objectives:
  raise:
    label: Raise the town
    done: militia != "home"
  keep:
    label: Lose no more than three households
    done: town_saved
  why:
    label: Learn how they choose, before high water
    done: knows_why
  kitchen:
    label: Find the real kitchen
    done: visited(kitchen)

when:
  last_straw:
    if: taken == 3 and not visited(gansey)
    text: >
      "That's three," says Keane. "One more, and there'll be nobody willing to live here."
  # The deep one wants her whole. Any harm to her ends the fight, so she cannot die in it.
  teacher_lifted:
    if: scene == "schoolroom" and harbour_flett.hp < 6
    text: >
      It has Miss Flett. It sees that she is hurt, and makes a low, dismayed sound. Then
      it goes out through the wall with her, and she calls back that nobody is to run.
    add: {taken: 1}
    goto: market_cross
  cottages_reached:
    if: scene == "quay" and round >= 3 and not won(quay)
    text: >
      While you are busy with the rest, three gill men have wandered off the side of the quay and
      found the first cottage. Its light goes out.
    add: {taken: 1}

outcomes:
  sting:
    damage: {dice: 1d6, armour: false, bleed: false}
  lose_one:
    add: {taken: 1}
  rush_the_bearers:
    choose:
      rush:
        label: Rush them, and save one (4d6 each, +2 lost)
        then:
          - text: >
              Every window on the Brae breaks. When you can hear again you are lying on one of the
              bundles, and the others have gone.
          - {who: team, damage: 4d6}
          - add: {taken: 2}
      stand_back:
        label: Stand back (+3 lost)
        text: >
          The quilts go into the water one after another, without a splash.
        add: {taken: 3}
    goto: market_cross
  the_list:
    set: {knows_why: true}
    note: >
      The teacher, the best man, the barber, a first sweetheart. Everyone they have come for is in
      one wedding photograph, and they are working outward from the groom: Tam Isbister, a diver,
      lost at sea in November 2029.
  give_gansey:
    set: {has_gansey: true}
    text: >
      She casts off, bites the wool, and pushes the gansey across the table. It is navy blue and
      as heavy as a dog, with one dropped stitch under the left arm. "That's meant. It's how you
      know them, when they wash up. He'll be cold."

scenes:
  approach:
    title: Skerrow
    tags: [passage]
    text:
      - >
        In a wrecked alien submarine you found a human kitchen, grown in shell, with a harbour
        pictured in its window. Here is the harbour. Four hundred people live round it, under a
        lighthouse that leans like a man in a wind, and tonight is the longest tide of the year.
      - >
        Keane asked to be taken off this shift, and the Commodore refused. "One pull, Dunlin," she
        says. It is the first time that she has not made it a question.
    enter:
      - {if: vega.dead or okoro.dead or rask.dead or imai.dead, set: {bereaved: true}}
      - tip: >
          Households lost is a clock. Skerrow can bear to lose three tonight. At four it will be
          abandoned, and at six it will not forgive you.
    actions:
      land:
        label: Answer her, and run in to the slip
        if: chart_saved
        text: >
          The shell chart has given you the night and the hour. You land with the sun still up.
        goto: dusk
      land_late:
        label: Answer her, and run in to the slip
        if: not chart_saved
        text: >
          With no chart to say when they would come, Fulmar has had to guess. It is full dark.
        goto: boats

  dusk:
    title: The slip, at dusk
    text: >
      A man is painting a boat. Some children are being called in, one name at a time. The ebb has
      gone out further than anyone has seen it go, and left the harbour a bowl of shining mud. You
      have about half an hour before anybody needs to believe you, which is long enough to do one
      thing properly.
    actions:
      boom:
        label: Drag the old boom across the harbour mouth
        stakes: Their leader will reach the quay wounded.
        text: >
          It was last used against the Kaiser. It will not stop anything, but whatever comes to
          the quay will have to climb it first, in plain view.
        goto: shed
      fuel:
        label: Roll diesel drums to the head of the quay
        stakes: You can set fire to the quay, once, in a fight.
        text: >
          You line up six, and loosen the caps. The man painting the boat moves it.
        goto: shed
      bell:
        label: Ring the kirk bell until they all come out
        stakes: The town will need no persuading.
        text: >
          They come out annoyed, in slippers. Then they see how far the sea has gone, and the
          old ones start giving orders.
        goto: shed

  boats:
    title: The empty boats
    text:
      - >
        The Girl Rona is going round in circles in the harbour mouth, with her deck lights on and
        three mugs steaming in the wheelhouse. Beyond her another boat has stopped. A man in
        oilskins is being helped over its side by several small grey hands, and he has got one arm
        through the rail.
      - if: vega.here
        text: >
          "Late," says Vega. "We're late. Go."
    enter:
      run: lose_one
    actions:
      jump:
        label: Lay the Dunlin alongside, and jump for him
        move: act_under_fire
        bonus: [{amount: -1, name: the swell}]
        stakes: A miss loses him, and leaves you between the hulls.
        10+:
          text: >
            {actor} lands on the deck and gets him by the belt. The hands let go at once. One comes
            back up, and returns his cap. He is the town's barber, he says, and only came out for
            the air.
          goto: shed
        7-9:
          text: >
            {actor} has him by the collar, from the wrong side of the rail, and the two hulls are
            swinging together.
          choose:
            hang_on:
              label: Hang on between the hulls (3d6)
              text: >
                The hulls meet. Then you have him aboard, the town's barber, apologising.
              damage: 3d6
            let_go:
              label: Let go of him (+1 lost)
              run: lose_one
          goto: shed
        6-:
          text: >
            {actor} is left holding an oilskin. Under the water a pale bundle is going away
            quickly, with a hand cupped behind its head. Then the two hulls come together.
          damage: 3d6
          run: lose_one
          goto: shed
      pass_by:
        label: Make straight for the town (+1 lost)
        run: lose_one
        goto: shed

  shed:
    title: The lifeboat shed
    text:
      - >
        It is the night of the darts final, so the whole fighting strength of Skerrow is in one
        room. Ina Rendall, the harbourmaster, hears you out with a dart in her hand. "I've thirty
        men, and nine are sober," she says. "They've shotguns and gaffs, and every one has a door
        of his own that he'd rather be standing behind. Tell them why they shouldn't."
      - if: rask.here
        text: >
          "My uncle led thirty drunk men once," says Rask. "There is a plaque."
    actions:
      size_up:
        label: Take Rendall's measure
        move: read_person
        stakes: Offend her, and somebody will walk home alone (+1 lost).
        answers:
          truth: >
            She believes every word. Things have been going from washing lines for a month, and
            the pegs left in a row.
          feeling: >
            She has seen your badge before. The last people who wore one came with a wreath, and
            would not say what had happened.
          wants:
            text: >
              She wants to hear that you came for the people. If you say "specimen", you will be
              put in the harbour.
            helps: [promise]
            set: {knows_rendall: true}
          leverage:
            text: >
              They will follow her, and she will follow anyone who goes in front.
            helps: [promise, example]
            set: {knows_rendall: true}
        6-:
          text: >
            {actor} asks to speak to whoever is in charge. In the silence, a man by the door puts
            on his coat and goes home to Shore Street, alone. He is not seen again.
          run: lose_one
      bell:
        label: Remind them why you rang the bell
        if: done(dusk.bell)
        text: >
          They have all seen the harbour since then, and so have their mothers. It turns out that
          the boots are already under the table.
        set: {militia: massed}
        goto: store
      promise:
        label: Promise that their streets come first
        move: manipulate
        once: true
        bonus:
          - {amount: -1, name: their own doors}
          - {amount: 1, name: her measure, if: knows_rendall}
        stakes: As a deposit she would want an errand run first (+1 lost).
        price: If they stand together, you will put their homes before your orders.
        deposit:
          text: >
            "Then you'll not be needing to talk to your Commodore," says Rendall, "and you'll
            start with my mother." Carrying old Mrs Rendall to the kirk takes a quarter of an
            hour. Somewhere behind you, a door is lifted off its hinges.
          run: lose_one
        10+:
          text: >
            Rendall throws the dart, and does not look to see where it went. "Boots," she says.
          set: {militia: massed}
          goto: store
        6-:
          text: >
            {actor} uses the word "perimeter". They file out past you, each to his own door.
            Rendall shrugs, and unhooks a key. "You can have what's in the store, anyway."
          goto: store
      example:
        label: Shame them, and walk out in front
        if: not done(promise)
        move: act_under_fire
        stat: danger
        bonus: [{amount: -1, name: their own doors}]
        stakes: They may follow. They may hit you.
        10+:
          text: >
            {actor} takes a gaff from the wall, asks which way the sea is, and goes. Behind you,
            thirty chairs scrape.
          set: {militia: massed}
          goto: store
        7-9:
          text: >
            The largest man present stands up. He will come, and so will the rest, but he has been
            called a coward and would like to deal with that first.
          choose:
            take_it:
              label: Let him have his punch (2d6, no armour)
              text: >
                He helps {actor} up afterwards, and fetches his shotgun.
              damage: {dice: 2d6, armour: false, bleed: false}
              set: {militia: massed}
            walk_on:
              label: Go on without them
              text: >
                He sits down again, and so does everybody.
          goto: store
        6-:
          text: >
            It is a short fight, and afterwards they all go home. Rendall drops the store key on
            {actor}'s chest.
          run: sting
          goto: store
      alone:
        label: Ask only for the key of the store
        stakes: The men will go home, and you will be on your own.
        goto: store

  store:
    title: The harbour store
    tags: [passage]
    text:
      - >
        Forty years of confiscations lie on the shelves. There is a flare gun, and a hydrojet that
        came up in a trawl and has rusted solid. In the old bait tank lives Bosun, a sea lion,
        who was pensioned off by the navy and still salutes. You have time for one of them.
        Outside, the sea is coming back over the mud, with footsteps in it.
      - if: imai.here
        text: >
          "That's scrap," says Imai, of the hydrojet. "No. It's only the sear. Give me a minute."
    actions:
      flare:
        label: Take the flare gun
        stakes: One shot. It burns, and armour is no help against fire.
        give: flare_gun
        goto: muster
      bosun:
        label: Take Bosun, and a bucket of herring
        stakes: Sent out in a fight, he bites, and draws the blows.
        text: >
          He inspects the herring, and falls in.
        give: sea_lion
        goto: muster
      hydrojet:
        label: Free the hydrojet's action
        move: act_under_fire
        stat: mind
        stakes: It is loaded. A burst is the best answer to a squad.
        10+:
          text: >
            It takes {actor} one tap, in the right place. The drum spins.
          give: hydrojet
          goto: muster
        7-9:
          text: >
            One rocket is stuck in the breech, and has started to fizz.
          choose:
            pull:
              label: Pull it out by hand (1d6, no armour)
              run: sting
              give: hydrojet
            dunk:
              label: Drop it in the tank, and take the flares
              give: flare_gun
          goto: muster
        6-:
          text: >
            It fires its whole drum through the roof, and comes apart. Slates go on falling as you
            leave.
          run: sting
          goto: muster

  muster:
    title: Thirty men
    tags: [passage]
    text:
      - if: militia == "massed"
        text: >
          They form up in the road, more or less. Rendall draws the town on a fish box. "Quay.
          School. Kirk Brae. If we all go to the quay, we'll likely hold it, and the streets can
          look after themselves. Or I take half up the hill, and the other half have nobody to be
          ashamed in front of."
        else: >
          The road is empty. All the way up the hill you can hear bolts being shot.
    enter:
      if: militia == "home"
      goto: market_cross
      else:
        tip: >
          Thirty untrained people are a medium squad, and fifteen a small one. The larger squad
          rolls one more die and takes 1 less damage. A squad breaks at 4 damage with a good leader
          beside it, and at 3 without.
    actions:
      together:
        label: Send all thirty to the quay
        stakes: The quay will be strong, and the streets bare.
        goto: market_cross
      divide:
        label: Split them between quay and streets
        stakes: The school and the Brae get some cover. The quay gets fifteen.
        set: {militia: divided}
        goto: market_cross

  market_cross:
    title: The market cross
    tags: [passage]
    text:
      - if: tide == 0
        text: >
          It starts in three places at once. On the fish quay, tall things are climbing the
          ladders. At the school, where the children were rehearsing a concert, the piano has
          stopped. A file of small lights is going up Kirk Brae, and it passes some doors and stops
          at others. In the hotel beside you, the landlady is shouting that she knows who is next.
      - if: tide == 0
        text: >
          "You've time for two of those before high water," says Keane, "and the second will be
          the harder. Don't ask me which."
      - if: tide == 1
        text: >
          The sea is over the road now. A wheelie bin is sailing up it, with a hen on the lid.
          "Time for one more," says Keane.
      - if: tide == 2
        text: >
          The water reaches the top step of the cross, and stands there.
    enter:
      - {who: team, apply: false}
      - {if: tide == 2, goto: high_water}
    # The hub's `exit` counts the errands, so that none of them has to.
    exit:
      add: {tide: 1}
    actions:
      quay:
        label: Go down to the fish quay
        if: not visited(quay_head)
        stakes: A hard fight. Left alone, it costs 2 households, or 1 with all thirty there.
        goto: quay_head
      school:
        label: Run to the school
        if: not visited(school)
        stakes: Left alone, it costs 1 household, unless the men are split.
        goto: school
      brae:
        label: Climb Kirk Brae
        if: not visited(brae)
        stakes: Left alone, it costs 3 households, or 2 if the men are split.
        goto: brae
      hotel:
        label: Hear what the landlady knows
        if: tide == 0
        stakes: It saves nobody, unless it shows you how to save them all.
        goto: hotel
      light:
        label: Get everyone on the list to the lighthouse
        if: knows_why
        locked: You do not know whom they want.
        stakes: Everything in the town will follow you there.
        goto: causeway

  quay_head:
    title: The fish quay
    text:
      - >
        These are a different kind. They are scaled, and as tall as men, and they carry no
        blankets. They come up the ladders with their eyes half shut, and when one meets a bollard
        or a dog it tears at it until it stops being in the way. An old bull with a broken fin
        walks in front. Behind you are eleven cottages.
      - if: militia == "home"
        text: >
          There is nobody else on the quay.
        else: >
          The men of Skerrow have made a wall of fish boxes, and gone very quiet behind it.
    actions:
      stand:
        label: Stand and fight them on the quay
        stakes: They kill. If it lasts into a third round, some will get past (+1 lost).
        goto: quay
      ice:
        label: Bring the ice chute down on them
        move: deal_damage
        bonus: [{amount: -2, name: a small pin}]
        stakes: One shot at the pin. A miss buries you, costs 1 household, and starts the fight.
        10+:
          text: >
            {actor} lets them come until the bull is close enough to smell. Then nine tonnes of
            crushed ice sweep the quay from side to side, and the ladders with it.
          goto: market_cross
        7-9:
          text: >
            The ice takes most of them. Three are left, and they are turning towards the cottages.
          choose:
            draw:
              label: Draw them on to yourself (4d6)
              text: >
                {actor} shouts, and backs off the end of the quay with all three attached, and is
                the only one to climb out.
              damage: 4d6
            chase:
              label: Go after them, a door too late (+1 lost)
              run: lose_one
          goto: market_cross
        6-:
          text: >
            The chute swings round and buries your own side of the quay. By the time you have dug
            out, the end cottage has no door, and the rest of the shoal is on you.
          then: {who: team, damage: 3d6}
          run: lose_one
          goto: quay

  quay:
    title: The wall of boxes
    text:
      - >
        The bull opens its eyes a little further, and the whole shoal turns with it. Behind you,
        on your own side of the boxes, a drain cover lifts and is laid aside.
      - if: militia == "massed"
        text: >
          "Both barrels, and mind the boats," says Rendall. "They're not insured for this."
    enter:
      # A fight places all its squads, so those who are elsewhere tonight are removed first.
      - if: militia == "massed"
        join: harbour_rendall
        else: {remove: harbour_thirty}
      - {if: militia != "divided", remove: harbour_fifteen}
      - tip: >
          One person does 1 less damage to a small squad, except with an area weapon or a burst.
          Drop its leader, and it breaks at its first loss.
      - if: militia != "home"
        tip: >
          Anyone beside Rendall's men can attack with them, and they take the return damage.
      - if: done(dusk.boom)
        text: >
          The bull has spent five minutes climbing the boom under a street lamp, and has left a
          good deal of itself on the spikes.
        then: {who: old_bull, damage: 3d6}
    exit:
      leave: harbour_rendall
    fight:
      zones:
        boxes: {name: Wall of boxes, cover: true}
        open_quay: {name: Open quay}
        ladders: {name: Ladders}
      enemies:
        old_bull: {kind: harbour_bull, zone: ladders}
        ripper: {kind: harbour_ripper, zone: boxes}
      squads: {harbour_thirty: boxes, harbour_fifteen: boxes, harbour_shoal: ladders}
      won:
        text: >
          The last of them walks off the edge of the quay as if it had remembered something. In
          the nearest cottage, somebody turns the television back up.
    actions:
      drums:
        label: Kick over the diesel, and light it
        if: done(dusk.fuel) and not won(quay)
        once: true
        text: >
          The quay goes up from side to side with a sound like a shaken rug.
        who: enemies
        damage: 3d6
      onward:
        label: Go back up to the cross
        if: won(quay)
        goto: market_cross
      give_ground:
        label: Give them the cottages (+2 lost)
        if: not won(quay)
        text: >
          You fall back, hammering on doors as you go. Nine of the eleven open in time.
        add: {taken: 2}
        goto: market_cross

  school:
    title: The school
    text:
      - >
        Forty children dressed as herring sit perfectly still on the floor. A deep one is wading
        through them, a slab of a thing with a quilt over its arm. It moves each child aside with
        the back of a claw. It wants only the old woman at the piano, Miss Flett, who has shut the
        lid and is telling it that it has no business here.
      - >
        A gill man has followed it as far as the cloakroom, and is starting to notice the children.
      - if: okoro.here
        text: >
          "Good evening, everybody," says Okoro. "Shall we all see who can shut their eyes the
          tightest?"
    actions:
      fight:
        label: Get between it and Miss Flett
        goto: schoolroom
      mime:
        label: Show it that the children need her
        move: communicate
        bonus:
          - {amount: -1, name: no time}
          - {amount: -1, name: the tide, if: tide == 2}
        stakes: It is three steps from her. On a miss, she is lost.
        10+:
          text: >
            {actor} picks up the smallest herring, who is shivering, and puts her in Miss Flett's
            lap. The deep one studies this. It spreads the quilt over them both, and leads the gill
            man away by the wrist.
          goto: register
        7-9:
          text: >
            It grasps that someone here is needed, and it does not mind which. It puts down the
            quilt and begins to gather up {actor}.
          choose:
            be_carried:
              label: Be carried out, and cut free later (4d6)
              text: >
                {actor} comes back from the shore ten minutes afterwards, wet, with part of a quilt.
              damage: 4d6
              goto: register
            break_off:
              label: Break away, and fight
              goto: schoolroom
        6-:
          text: >
            It nods, copying {actor} exactly, and picks her up, piano stool and all. The gill man
            goes out after it. Not one of the children has moved.
          run: lose_one
          goto: market_cross
      children:
        label: Get the children out, and let it have her
        stakes: One household lost, and nobody hurt.
        text: >
          "Quite right," says Miss Flett, as she is wrapped. "In twos, please."
        run: lose_one
        goto: market_cross

  schoolroom:
    title: By the piano
    text: >
      The children go under the stage, shedding fins. Miss Flett stays where she is, on
      the ground that it is her classroom. The deep one looks over your heads at her, and shakes
      out the quilt.
    enter:
      - join: harbour_flett
      - tip: >
          The deep one is going for a civilian. That is a special intent, and an attack alone will
          not spoil it. It has to be wounded, stopped or shocked before the round ends.
    exit:
      leave: harbour_flett
    fight:
      zones:
        piano: {name: Piano}
        floor: {name: Hall floor}
        cloakroom: {name: Cloakroom, cover: true}
      enemies:
        bearer: {kind: deep_one, zone: piano}
        straggler: {kind: gill_man, zone: floor}
      won:
        text: >
          Miss Flett counts the children out from under the stage, and gets forty. Then she finds
          that she has to sit on the floor.
    actions:
      onward:
        label: Ask her why it wanted her
        if: won(schoolroom)
        goto: register
      yield:
        label: Stand aside (+1 lost)
        if: not won(schoolroom)
        text: >
          It takes her up like a tray of glasses. The gill man follows it out.
        run: lose_one
        goto: market_cross

  register:
    title: The register
    tags: [passage]
    text: >
      "It called me Miss," she says. "It has no mouth to speak of, but I know when I am being
      called Miss." She has the doors of the town by heart, and from the window she can tell you
      which are standing open. She taught every one of those people. But then she taught
      everybody. Her albums are in the cupboard, fifty years of them.
    actions:
      albums:
        label: Look for what the taken have in common
        move: gather_information
        stakes: They are still working up the Brae. A miss costs 1 household.
        10+:
          run: the_list
          goto: market_cross
        7-9:
          text: >
            The same faces keep turning up near one another, round a boy with big ears. It will
            take several more albums to be sure.
          choose:
            go_on:
              label: Go through them all (+1 lost)
              run: lose_one
              then: {run: the_list}
            stop:
              label: Shut the book, and get back out
              text: >
                Miss Flett is still turning pages as you go.
          goto: market_cross
        6-:
          text: >
            {actor} proves that they are taking Methodists, and sends a boy to warn them. He wakes
            the wrong street, and a family runs out straight into the quilts.
          run: lose_one
          goto: market_cross
      onward:
        label: Leave her with the children
        goto: market_cross

  brae:
    title: Kirk Brae
    text:
      - >
        A dozen aquatoids are going up the street like carol singers. At certain doors they knock
        four times, and lift the door off, and go in. Whoever they bring out is already asleep,
        and rolled in the quilt from their own bed. Three such bundles are on their way down
        the hill, one by the near lane and two by the steps.
      - if: tuala.here
        text: >
          "Why did they miss out number six?" says Tuala. "It's the only one that's unlocked."
    actions:
      look:
        label: Get on a wall, and see how the lanes run
        move: read_situation
        stakes: The bundles are moving while you look.
        answers:
          way:
            text: >
              The lane and the steps both come out at the drying green. Over three back walls,
              you could be there first.
            helps: [head_off]
          control:
            text: >
              One carries no load, and goes from bundle to bundle feeling foreheads. The others
              stop when it stops.
            helps: [cold]
          watch_out: >
            They have not drawn their pistols, and will not unless they are balked. They never go
            near number nine, at the top, though they all keep looking at it.
        6-:
          text: >
            The wall is dry stone, and has been waiting two centuries for someone to stand on it.
          run: sting
      head_off:
        label: Head them off over the back walls
        move: act_under_fire
        bonus:
          - {amount: -1, name: the dark}
          - {amount: -1, name: the tide, if: tide == 2}
        stakes: You could save all three. A miss loses at least two, and they will shoot.
        10+:
          text: >
            {actor} drops into the drying green ahead of both parties, and stands there. They set
            their bundles down on the grass, the right way up, and melt off between the sheets.
          goto: market_cross
        7-9:
          text: >
            {actor} stops two of them. The third is far down the steps, and its rearguard has
            turned round with a pistol.
          choose:
            charge:
              label: Go down the steps at it (4d6)
              text: >
                {actor} arrives at the bottom, deaf, on top of a snoring postman.
              damage: 4d6
            keep_one:
              label: Keep the two that you have (+1 lost)
              run: lose_one
          goto: market_cross
        6-:
          text: >
            The third wall has a greenhouse behind it. By the time {actor} is out of the tomatoes,
            they are nearly at the water, and have drawn their pistols.
          run: rush_the_bearers
      cold:
        label: Make them see that the sea is too cold
        move: communicate
        bonus:
          - {amount: -1, name: their errand}
          - {amount: -1, name: the tide, if: tide == 2}
        stakes: You could save all three, with a piece of mime. A miss loses at least two.
        10+:
          text: >
            {actor} points to the sleepers, and to the water, and shivers from head to foot. There
            is a horrified pause. They carry the bundles back indoors and light the gas fires.
          goto: market_cross
        7-9:
          text: >
            They see the difficulty, and they have a solution. One of the sleepers is warmer than
            the others, and can go. Or they could borrow some heat from {actor}.
          choose:
            lend:
              label: Let them take it (3d6, no armour)
              text: >
                Six small hands, for a count of ten. They look at how little they got, and give up.
              damage: {dice: 3d6, armour: false, bleed: false}
            refuse:
              label: Let the warm one go (+1 lost)
              run: lose_one
          goto: market_cross
        6-:
          text: >
            They thank {actor} with a hot-water bottle, put a second quilt on each sleeper, and
            carry on. When you follow, the rearguard draws its pistols.
          run: rush_the_bearers
      one_lane:
        label: Block the lane, and be sure of one (+2 lost)
        text: >
          They will not push past you. You carry a sleeping woman back to her bed, and try not to
          listen to the steps.
        add: {taken: 2}
        goto: market_cross

  hotel:
    title: The Commercial Hotel
    text:
      - >
        "Magnus Harcus," says the landlady. "Both the Lennies. They were at the barber's window on
        Sunday. It's going in an order, I've seen it somewhere, I've dusted it." The bar is hung
        from floor to ceiling with photographs: regattas, lifeboat crews, sixty years of weddings.
        Outside, someone's door goes by on the tide.
      - if: dunmore.here
        text: >
          "Lovely," says Dunmore. "World's ending, chief, and we're doing the pub quiz."
    actions:
      photographs:
        label: Find those names on the wall
        move: gather_information
        stakes: There are four hundred photographs. A miss costs 1 household.
        10+:
          run: the_list
          goto: market_cross
        7-9:
          text: >
            It is one of the weddings. {actor} has it down to nine, and there is one more name
            needed to settle it.
          choose:
            wait:
              label: Wait, and see who is next (+1 lost)
              text: >
                Across the square, there are four knocks. The landlady shuts her eyes, and points.
              run: lose_one
              then: {run: the_list}
            give_up:
              label: Leave it, and go where you can help
              text: >
                She is taking them down off the wall as you leave.
          goto: market_cross
        6-:
          text: >
            {actor} is still among the regattas when the landlady stops talking. The hatch to the
            cellar is open, and her slippers are side by side at the top of it.
          run: lose_one
          goto: market_cross
      leave:
        label: Go back out to the cross
        goto: market_cross

  causeway:
    title: The causeway
    text: >
      You get twenty-three wedding guests out of their beds. The groom's mother says through her
      letterbox that she is busy. The rest follow you to the causeway, where two hundred metres
      of weed-covered stone run out to the lighthouse, knee deep already. Behind you, all over
      the town, small lights stop, and turn, and start down the hill. The tall things on the quay
      turn with them.
    actions:
      cross:
        label: Count the waves, and take them over
        move: act_under_fire
        stat: awareness
        bonus: [{amount: -1, name: slippers}]
        stakes: The youngest is forty-five. A miss costs 2 households.
        10+:
          text: >
            {actor} finds the lull after the seventh wave, and moves them in three rushes, holding
            hands, in the order in which they once did an eightsome reel.
          goto: lighthouse
        7-9:
          text: >
            The last couple are slow, and there is a wave coming with shapes in it.
          choose:
            go_back:
              label: Go back and stand over them (3d6)
              text: >
                The wave breaks on {actor}, claws and all. The couple say that it was very kind.
              damage: 3d6
            go_on:
              label: Get the rest inside (+1 lost)
              run: lose_one
          goto: lighthouse
        6-:
          text: >
            The seventh wave is followed by an eighth. When it has gone, the line is shorter at
            both ends.
          add: {taken: 2}
          goto: lighthouse
      rope:
        label: Rope them over one at a time (+2 lost)
        text: >
          It is safe, and slow. The best man and the organist insist on going last, and when you
          pull in the rope it has been untied and coiled.
        add: {taken: 2}
        goto: lighthouse

  lighthouse:
    title: The crooked light
    text:
      - >
        The wedding party sits up the spiral stair, one to a step. You bar the door. Through the
        keyhole you can see the whole rock covered with aquatoids, each with a folded quilt, and
        behind them the gill men, swaying. There are four polite knocks. Then something larger
        leans on the door, and the top hinge starts to draw out of the wall.
      - if: vega.here
        text: >
          "Till the ebb," says Vega, and puts her back to it. "That's all."
    actions:
      hold:
        label: Hold the door until the tide turns
        move: act_under_fire
        stat: danger
        bonus: [{amount: -1, name: an old hinge}]
        stakes: If it gives, it is your bodies or theirs.
        10+:
          text: >
            {actor} lies on the floor with both boots against the door and both shoulders against
            the stair. At some point the guests begin to sing. At some later point the weight goes.
          goto: high_water
        7-9:
          text: >
            A plank goes. A scaled arm comes through to the shoulder, and feels about for the
            lowest step.
          choose:
            block:
              label: Be what it finds (4d6)
              text: >
                It finds {actor}, and is busy for some time. Then the tide turns, and it
                withdraws.
              damage: 4d6
            duck:
              label: Keep your weight on the door (+1 lost)
              run: lose_one
          goto: high_water
        6-:
          text: >
            The door comes in, and the gill men with it. There are people on the first four steps.
          choose:
            doorway:
              label: Be the door, all of you (4d6 each)
              text: >
                You link arms in the gap. It is eleven minutes until the ebb.
              who: team
              damage: 4d6
            fifth_step:
              label: Hold them at the fifth step (+3 lost)
              text: >
                The stair is narrow there, and it is quite easy.
              add: {taken: 3}
          goto: high_water
      volunteers:
        label: Let the three who are offering go (+3 lost)
        text: >
          Two widowers and the first sweetheart go down the stair together. "It's only manners
          to see who it is," she says. The knocking stops.
        add: {taken: 3}
        goto: high_water

  # The bill for everywhere that the team did not go. The lighthouse draws them all off.
  high_water:
    title: High water
    tags: [passage]
    text: >
      At ten past three the tide stands still, with boats looking in at the ground-floor windows.
      Rendall comes on the radio and goes through the town street by street, in her voice for
      the weather.
    enter:
      - if: visited(lighthouse)
        text: >
          The school, the quay and the Brae are all empty of them. Everything went after you.
        else:
          - if: not visited(school)
            then:
              if: militia == "divided"
              text: >
                Her fifteen got to the school in time, and saw something off with the vaulting pole.
              else:
                text: >
                  The children are all safe at the school. Their teacher was carried out through
                  the middle of them.
                run: lose_one
          - if: not visited(brae)
            then:
              if: militia == "divided"
              text: >
                On Kirk Brae they turned back one party of bearers, and never saw the other two.
              add: {taken: 2}
              else:
                text: >
                  On Kirk Brae three houses stand open, with the beds stripped.
                add: {taken: 3}
          - if: not visited(quay_head)
            then:
              if: militia == "massed"
              text: >
                The thirty held the quay, all but the end cottage. They are sober now.
              run: lose_one
              else:
                text: >
                  What came up the quay brought no quilts. She gives the numbers of two cottages,
                  and asks you not to go in.
                add: {taken: 2}
      - text: >
          "And there's one gone into nine, Kirk Brae," she says. "Jessie Isbister's. God help it."
    actions:
      nine:
        label: Go up to number nine
        goto: kitchen

  # Every route comes through the next three scenes, however badly the night has gone.
  kitchen:
    title: Nine, Kirk Brae
    text:
      - >
        "Wipe your feet. I don't care what's behind you."
      - >
        You have been in this room before. Here are the range, the three chairs and the cigarette
        burn, but the taps drip and the chairs have backs. Pencil marks climb the door frame as far
        as "N., 12". A very old woman is knitting a navy gansey. On the hearthrug an aquatoid is
        measuring her cat with a piece of string.
      - >
        "It's been at that an hour," she says. "They're lifting everyone who ever knew my son Tam.
        I suppose you'd got that far."
    actions:
      look:
        label: Look round the room, while she lets you
        move: gather_information
        stakes: She does not care for people who poke.
        10+: &pension
          note: >
            Behind the clock are pension slips, signed by a naval man whose name she was never
            told. Tam was lost eleven years ago. The slips go back only ten.
        7-9:
          text: >
            There are papers behind the clock, and the cat, released, has gone to sit on them.
          choose:
            move_cat:
              label: Move the cat (1d6, no armour)
              run: sting
              then: *pension
            let_be:
              label: Leave the papers to the cat
              text: >
                It watches you until you are well away from the clock.
        6-:
          text: >
            {actor} steps back on to the aquatoid's string. It squeals, and lets off its pistol,
            and is told to go and do that outside.
          damage: 1d6
      report:
        label: Tell Keane that you have found it
        goto: the_line

  the_line:
    title: Bell Two
    tags: [passage]
    text:
      - >
        Keane acknowledges, and the needles stop. "Is that Moira Keane?" says Jessie Isbister.
        "Put her on the table. She can tell them herself."
      - >
        "I was supervisor on the Ardent," says the radio, by the teapot. "It was blowing eleven.
        Tam was down alone in Bell Two, and it caught on something, and the something pulled. We
        had the stern under. There were forty aboard. There's an axe kept by the winch, and I'd
        always thought, who'd ever. It took three goes. He was giving four pulls the whole time."
      - if: okoro.here
        text: >
          Okoro has taken off his gloves, and laid one hand on top of the radio.
    enter:
      note: >
        The kitchen is Jessie Isbister's, and they take only people who knew her son Tam. He was
        lost in a diving bell eleven years ago, when Keane cut its line to save the ship.
    actions:
      gently:
        label: Tell Keane that forty people went home
        text: >
          "They did," says Keane. "I get cards." After a moment she gives you the state of the tide.
        goto: gansey
      ask:
        label: Ask Keane whether he said anything
        text: >
          "He did not," says Keane, and leaves a gap, as if somebody else had. "Wind's backing
          south-west. Four, occasionally five."
        goto: gansey

  gansey:
    title: The gansey
    text:
      - >
        "They never gave me a body, so I never gave them the satisfaction," says Jessie. She has
        knitted the same gansey for him every winter, and unpicked it every spring. It lacks half
        a cuff. "There's his lass, Nell. She's an engineer on the Corinna, the liner. If they want
        his barber, they'll want her."
      - >
        She looks at you over the needles. "Now. Who told those things where I keep my spoons?"
    actions:
      size_up:
        label: Watch her hands while she waits
        move: read_person
        stakes: If she catches you at it, the talk is over.
        answers:
          feeling: >
            She has dropped no stitch since you came in, and she is holding the needles so hard
            that they have bent.
          truth:
            text: >
              She knows the answer. Only one person ever saw this room from that chair. She wants
              to hear whether you will say it.
            helps: [truth]
          wants:
            text: >
              She has had eleven years of people being sorry. She would like somebody to go and
              look.
            helps: [promise]
            set: {knows_jessie: true}
        6-:
          text: >
            "Don't you manage me," says Jessie. She rolls up the gansey and sits on it, and that
            is the end of the interview.
          goto: bearers
      truth:
        label: Tell her about the other kitchen
        move: act_under_fire
        stat: empathy
        stakes: It is a cruel thing to give her, if it comes to nothing.
        10+:
          - text: >
              {actor} tells it plainly, down to the chairs with no backs. "He never would turn a
              chair round to dust it," says Jessie.
          - run: give_gansey
          - goto: bearers
        7-9:
          text: >
            She hears it through. "Then say what you think it means," she says, "and say it so
            Moira Keane can hear."
          choose:
            say_it:
              label: Say that they had it from Tam (+1 lost)
              then:
                - text: >
                    You hear Keane's headset being laid on the desk. For five minutes nobody is
                    watching the sonar, and nobody warns Shore Street.
                - run: lose_one
                - run: give_gansey
            spare:
              label: Spare Keane, and say you don't know
              text: >
                "No," says Jessie. "Nobody ever does." She starts to unpick the cuff.
          goto: bearers
        6-:
          text: >
            It comes out as a report, with the word "artefact" in it. She thanks {actor} for
            calling.
          goto: bearers
      promise:
        label: Promise to go and look for him
        move: manipulate
        once: true
        bonus: [{amount: 1, name: what she wants, if: knows_jessie}]
        stakes: As a deposit she would keep you waiting (+1 lost).
        price: If she gives you something of his, you will take it to wherever he is.
        deposit:
          text: >
            "Then you'll wait while I finish the cuff." It takes twenty minutes, and she will not
            be hurried by the sound of a door coming off, further down the Brae.
          run: lose_one
        10+:
          - run: give_gansey
          - goto: bearers
        6-:
          text: >
            "I've been promised things by that radio's betters," says Jessie, and turns the row.
          goto: bearers
      leave:
        label: Say that you do not know, and get up
        goto: bearers

  bearers:
    title: Four knocks
    tags: [passage]
    text:
      - >
        They have left her until last. Six of them come in, wiping their feet, with the best quilt
        in Skerrow. Before anyone can find a clear shot they have her up at shoulder height, chair
        and all.
      - >
        "Put me down," says Jessie Isbister.
      - >
        All six flinch, with the same duck of the head, like a boy caught at the biscuits. They
        put her down. One of them picks up her wool.
      - if: imai.here
        text: >
          "They're scared of her," says Imai. "No. They remember being scared of her."
    actions:
      follow:
        label: Follow them down to the shore
        goto: ebb

  ebb:
    title: The ebb
    text:
      - if: taken > 0
        text: >
          It is getting light. The sea is leaving, and the aquatoids with it, and those whom they
          came for have been set on their feet. They walk down the slip asleep, in their own
          quilts, each led by the hand. The last is an old man in one sock. He is in to the waist.
        else: >
          It is getting light. The sea is leaving, and the aquatoids go down the slip with it,
          carrying their quilts, still folded. They keep looking back at the houses.
      - if: rask.here and taken > 0
        text: >
          Rask has lowered her gun. "I cannot miss them," she says. "That is the trouble."
    actions:
      wade:
        label: Go in after the last of them
        if: taken > 0
        move: act_under_fire
        bonus: [{amount: -2, name: the ebb}]
        stakes: You could win 1 household back. On a miss, others follow you in (+1 lost).
        10+:
          text: >
            {actor} takes his other hand and simply stands. For a while he is held from both
            sides. Then the small fingers open, and he wakes, and asks who has had his sock.
          add: {taken: -1}
          goto: roll_call
        7-9:
          text: >
            {actor} has him, at the very end of the slip, and something underwater has {actor}.
          choose:
            keep:
              label: Keep hold (4d6, no armour)
              text: >
                It lets go in the end. The old man wakes on the slip, and asks who has had his
                sock.
              damage: {dice: 4d6, armour: false, bleed: false}
              add: {taken: -1}
            release:
              label: Let him go
              text: >
                The quilt floats for a moment, and is drawn under and straightened.
          goto: roll_call
        6-:
          text: >
            The ebb takes {actor}'s legs. Two brothers put out in a dinghy to help, and it is the
            dinghy that you get back to shore in. They were on the list too.
          run: lose_one
          goto: roll_call
      watch:
        label: Stand on the slip until they have gone
        goto: roll_call

  roll_call:
    title: Morning
    tags: [passage]
    text:
      - >
        The town comes down to the lifeboat shed in coats and pyjamas. There is weed on the war
        memorial. Rendall stands on a fish box with the electoral roll, and licks her pencil.
      - if: not bereaved and (vega.dead or okoro.dead or rask.dead or imai.dead)
        text: >
          First she asks you how your own dead are spelt, and writes them in at the top.
    actions:
      listen:
        label: Stay for the names
        then:
          - {if: taken <= 3, set: {town_saved: true}}
          - goto: low_water
          - {if: taken <= 5, goto: empty_chairs}
          - {if: taken <= 3, goto: a_hard_night}
          - {if: taken <= 1, goto: all_ashore}

endings:
  all_ashore:
    result: victory
    title: All ashore
    text:
      - if: taken == 0
        text: >
          Rendall gets to the end of the roll, and goes through it again, because she does not
          believe it. Then somebody asks who won the darts.
        else: >
          Rendall has to stop only once. She leaves a long gap there, and makes a small mark that
          could be rubbed out.
      - >
        They fill the Dunlin with kippers until the hatch will hardly shut. "Skerrow pays what it
        owes," says Rendall. "You've only to call."
      - >
        Keane says nothing until you are well out. "Nell Isbister, on the Corinna," she says then.
        "She was twelve. She wore a yellow coat to it. I've the ship's position here, if anyone
        wants it."

  a_hard_night:
    result: victory
    title: A hard night
    text:
      - >
        There are {taken} doors that nobody answers for. Before you have left, the neighbours have
        hung them again, and fed the cats, and agreed who will keep the ranges lit. Skerrow is
        staying. "We've lost more than that to weather," says Rendall, "and weather never tucked
        them in. If you find where they've gone, you'll call me."
      - >
        On the way home Keane reads you the position of the liner Corinna, third engineer Nell
        Isbister. Nobody has asked her for it. She has been keeping track of that ship for years.

  empty_chairs:
    result: partial
    title: Empty chairs
    text:
      - >
        The roll takes a long time, because Rendall waits after every name that is not answered.
        By noon there is a queue for the ferry, with mattresses. The school will not open again.
        Nobody blames you, and nobody offers you tea.
      - >
        One chimney is still smoking as you go out past the light. Jessie Isbister has sent a boy
        down with a message, on the back of a pension envelope. It says NELL, CORINNA, and under
        that, BE QUICKER.

  low_water:
    result: defeat
    title: Low water
    text:
      - >
        Rendall gets as far as the letter H, and folds up the roll. The navy takes everyone off
        that afternoon. They stand along the rail with their backs to you, and somebody puts out
        the crooked light.
      - >
        Jessie Isbister is the last aboard, and she stops at the harbour radio on her way. "Moira
        Keane," she says. "You've had my son and you've had my town. Nell is on the Corinna. Say
        it back to me." Keane says it back.

  wiped_out:
    result: defeat
    title: Lost with the tide
    text:
      - >
        The people of Skerrow lay you out in the lifeboat shed before they leave. Someone has
        already been in and covered you with quilts.
      - &jessie_calls >
        At dawn an old woman comes on the harbour radio and asks for Keane by name. She says that
        the kitchen is hers, and that they are taking everyone who knew her son Tam. She makes
        Keane say who cut the line to his diving bell. Then she adds that he had a daughter, Nell,
        on the liner Corinna.

  aborted:
    result: defeat
    title: The town left
    text:
      - >
        You take the Dunlin out under the crooked light. Behind you the windows go dark, a few at
        a time, in an order that somebody has thought about.
      - *jessie_calls
