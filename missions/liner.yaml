# A mission of stealth and talk. Noise and most prices raise one clock, and filling it is a route
# of its own: the team is caught, searched, and has to go on with what the guards missed.
id: liner
title: Passengers Are Reminded
summary: >
  Armed men have stopped a liner in mid-ocean and asked for nothing. Get aboard, by stealth or by
  the front door, and reach her third engineer before the sea does.

vars:
  # In a campaign, someone may have died before this mission. They are not mourned again.
  bereaved: false
  suspicion: {start: 0, min: 0, max: 4, label: Suspicion}
  pass_key: false
  nell_trusts: false
  stood_down: false
  panic: {start: false, label: Panic}
  knows_guard: false
  knows_nell: false
  has_gansey: {start: false, carried: true}
  nell_safe: {start: false, carried: true}
  has_orders: {start: false, carried: true}
  keane_told: {start: false, carried: true}

items:
  liner_tin:
    name: Lifeboat first-aid tin
    text: Two dressings, and a booklet on keeping cheerful.
    stock: 2
  liner_shotgun:
    name: Shotgun
    text: Sawn short, for use in a corridor.
    damage: 3d6
    tags: [close, loud]
    on_four: ap(1)

enemies:
  liner_sergeant:
    name: Sergeant
    text: The only one of them who has done this before. He takes more persuading than his men.
    items: [liner_shotgun]
    armour: 1
    quits_at: 2
    quits: yields

objectives:
  reach:
    label: Reach Nell Isbister
    done: visited(theatre)
  rescue:
    label: Bring her off the ship
    done: nell_safe
  paymaster:
    label: Learn who is paying
    done: has_orders
  passengers:
    label: Keep the passengers from harm
    done: visited(open_sea) and not panic

noise:
  add: {suspicion: 1}

when:
  noticed:
    if: suspicion >= 2 and not visited(stage_door)
    text: >
      The tannoy chimes. "Would all security staff," says a bored voice, "kindly count the people
      near them."
  # From the stage door on there is no hiding, so the clock can no longer catch anyone.
  caught:
    if: suspicion == 4 and not visited(stage_door) and scene != "stage_door"
    text: >
      Fire doors close ahead of you and behind. Something rolls out of a vent, hissing, and the
      pattern of the carpet comes up to meet you.
    goto: cold_store

outcomes:
  sting:
    damage: {dice: 1d6, armour: false, bleed: false}
  be_noticed:
    add: {suspicion: 1}
  the_contract:
    set: {has_orders: true}
    note: >
      The contract is for "one recording, female, next of kin, not to exceed five seconds". Nobody
      is to be hurt, and the girl is to be given a hot meal. It is charged to Fulmar's stores
      account, and signed by Commodore Lisle.
  run_for_it:
    - if: not stood_down and not done(pool.lights)
      text: >
        Behind you, the balcony opens fire.
      set: {panic: true}
    - goto: cabins
  get_clear:
    set: {nell_safe: true}
    goto: open_sea
  nell_seized:
    set: {panic: true}
    search: false
    goto: dead_in_the_water

scenes:
  approach:
    title: The Corinna
    tags: [passage]
    text:
      - >
        The aquatoids are collecting everyone who loved a lost diver named Tam Isbister, and his
        daughter Nell is third engineer of this ship. Someone has got here first. The Corinna lies
        stopped in mid-Atlantic, lit like a cake, with armed men on her bridge who have made no
        demands. Commodore Lisle has forbidden a boarding. Keane has filed it as a hull inspection.
      - >
        "They're jamming everything inside a mile," she says. "You'll be on your own. I hate that.
        One pull?" You give it. Her reply is lost in the hiss.
    enter:
      - {if: vega.dead or okoro.dead or rask.dead or imai.dead, set: {bereaved: true}}
      - tip: >
          Suspicion is a clock. At 2 the guards are watching for you, at 3 there are more of them,
          and at 4 they hunt you down.
    actions:
      shaft:
        label: Dive, and go up the stabiliser shaft
        stakes: You keep your weapons, and nobody must see you.
        goto: shaft
      front_door:
        label: Surface, and pose as the ransom party
        stakes: You will be searched, and you will meet the man in charge.
        goto: locker

  shaft:
    title: The stabiliser shaft
    text:
      - >
        Six metres under the waterline, a fin the size of a barn door goes in and out of its slot.
        The ship is stopped, but nobody has told the fin, and it is still trying to keep the soup
        level. Behind it is a greasy chimney with an inspection hatch at the top. Far away in the
        deep, a beacon groans: the Cow, as it does every ten minutes.
      - if: vega.here
        text: >
          "On the outstroke," says Vega. "Elbows in."
    actions:
      slip:
        label: Slip in behind the fin
        move: act_under_fire
        stakes: It weighs eleven tonnes, and the bridge has a light for it.
        10+:
          text: >
            {actor} rides the fin in like a tram, steps off, and pulls the rest of you in on the
            next three strokes.
          goto: laundry
        7-9:
          text: >
            The ship rolls, and the fin comes home early with {actor} still in the slot.
          choose:
            flatten:
              label: Breathe out, and be thin (3d6)
              text: >
                The fin closes to the thickness of {actor}, and a little less, and opens again.
              damage: 3d6
            jam:
              label: Jam it with a bottle (+1 suspicion)
              text: >
                The bottle folds in half. Somewhere overhead, a buzzer starts.
              run: be_noticed
          goto: laundry
        6-:
          text: >
            The fin catches {actor}'s harness and beats it against the hull three times, like
            someone at a door.
          run: sting
          add: {suspicion: 1}
          goto: laundry
      cut:
        label: Cut its hydraulics (+2 suspicion)
        text: >
          The fin droops. Overhead, nine hundred glasses slide a little way along their tables.
        add: {suspicion: 2}
        goto: laundry

  laundry:
    title: The laundry
    text:
      - >
        The hatch lets you out among hanging tablecloths. Between you and the stairs, a guard of
        about nineteen is sitting on a hamper with his carbine on the floor and his head in a
        pillowcase. He has been sent down here because it is where the ship moves least. His radio
        asks him to check in, and he groans at it.
      - if: okoro.here
        text: >
          "That young man has kept nothing down for two days," Okoro murmurs. "I think that he
          would betray anybody for a tablet."
    actions:
      size_up:
        label: Listen to him for a minute
        move: read_person
        stakes: He may look up.
        answers:
          feeling: >
            He thought that it would be guarding a warehouse. He has been saying "sorry, madam"
            since Tuesday.
          intent:
            text: >
              He is going to be sick again in about a minute, and will notice nothing while it
              lasts.
            helps: [creep]
            set: {knows_guard: true}
          wants:
            text: >
              He wants it to stop moving. Failing that, he wants somebody to tell him that he is
              not in very much trouble.
            helps: [turn]
            set: {knows_guard: true}
        6-:
          text: >
            He lifts the pillowcase, sees a row of flippers under a tablecloth, and mentions it to
            his radio. He is told to drink some water.
          run: be_noticed
      turn:
        label: Offer him a seasickness pill and a way out
        move: manipulate
        once: true
        bonus: [{amount: 1, name: his stomach, if: knows_guard}]
        stakes: As a deposit he would want the pill first (+1 suspicion).
        price: If he helps you, he gets the pill, and you never saw his face.
        deposit:
          text: >
            He wants the pill first, and to see whether it works. While you all wait, he misses
            his check-in.
          run: be_noticed
        10+:
          text: >
            His name is Dario. He gives you his pass key. "She's in the theatre. They've got
            microphones. Mr Strake keeps the paperwork in the Neptune Suite, and he loves
            paperwork." He climbs into the hamper and shuts the lid.
          set: {pass_key: true}
          goto: corridors
        6-:
          text: >
            He nods, and agrees, and is feeling behind him for the carbine the whole time.
          run: be_noticed
          goto: hampers
      creep:
        label: Creep past behind the tablecloths
        move: act_under_fire
        bonus: [{amount: 1, name: his stomach, if: knows_guard}]
        stakes: The floor is wet, and so are you.
        10+:
          text: >
            {actor} waits for him to be busy, and has you all up the stairs before he has finished.
          goto: corridors
        7-9:
          text: >
            He turns his head. The only cover near {actor} is the inside of a steam press.
          choose:
            press:
              label: Get into the press (1d6, no armour)
              run: sting
            run:
              label: Run, and leave footprints (+1 suspicion)
              run: be_noticed
          goto: corridors
        6-:
          text: >
            {actor} brings down forty tablecloths and the rail.
          run: be_noticed
          goto: hampers
      jump:
        label: Jump him
        stakes: A fight, and he has not seen you. Shots will be heard.
        goto: hampers

  hampers:
    title: Among the hampers
    text: >
      He is between you and the stairs, and the carbine is a good deal nearer his hand than it
      looked. Every pipe in this room goes to some other part of the ship.
    enter:
      tip: >
        An unaware enemy does not shoot back. Each round in which anything loud is fired, by either
        side, adds 1 suspicion, so this is work for silent weapons.
    fight:
      enemies:
        dario:
          kind: mercenary
          name: Seasick guard
          alert: done(laundry.turn) or done(laundry.creep)
      won:
        - if: dario.dead
          text: >
            His pass key is on a lanyard that somebody has embroidered for him. You cover him with
            a tablecloth.
          else: >
            You take his pass key and tie him up in a duvet cover. He asks if he
            can stay lying down.
        - set: {pass_key: true}
    actions:
      stairs:
        label: Take the stairs
        if: won(hampers)
        goto: corridors
      bolt:
        label: Bolt past him (+2 suspicion)
        if: not won(hampers)
        add: {suspicion: 2}
        goto: corridors

  locker:
    title: The Dunlin's locker
    tags: [passage]
    text:
      - >
        You have a briefcase, a bedsheet on a boathook, and a story about the underwriters. They
        will take everything else off you at the top of the ladder. At the back of the locker are
        a few things that a search might miss, and there is time to hide one of them well.
      - if: dunmore.here
        text: >
          "They never do the small of the back, chief," says Dunmore. "Don't ask."
    enter:
      tip: >
        A search takes everything, suits and medkits too, except what is tiny, concealed or
        implanted. You get it back if you find where it was put.
    actions:
      knife:
        label: Put a dive knife in a boot
        give: dive_knife
        goto: gangway
      powerhead:
        label: Strap a powerhead inside a sleeve
        stakes: It hits very hard, and it may not survive doing so.
        give: powerhead
        goto: gangway
      sedative:
        label: Tape a syringe of sedative behind a knee
        give: sedative
        goto: gangway

  gangway:
    title: Reception
    text:
      - >
        They search you under a banner that says WELCOME ABOARD, and give you a cloakroom ticket.
        Then a grey man in a cardigan comes down the grand staircase, reading. "Strake," he says.
        "I'm afraid there's been a misunderstanding. Clause four, 'the Contractor shall neither
        seek nor accept a ransom.' We only need the ship until about six. So I'm wondering who
        you are."
    enter:
      search: true
    actions:
      size_up:
        label: Study Strake while he finds his place
        move: read_person
        stakes: He is studying you too.
        answers:
          truth: >
            He really does not want money. He has been paid by someone respectable, and he noticed
            the make of your submarine with a small, puzzled frown.
          intent: >
            He needs five seconds of something from one of the crew, in the ship's theatre. It has
            taken two days so far.
          leverage:
            text: >
              He would let the devil aboard if the devil had a form to fill in.
            helps: [bluff]
        6-:
          text: >
            "You have a mark round your neck," says Strake, "from a helmet. Is there much diving,
            in insurance?"
          run: be_noticed
      bluff:
        label: Insist on counting the passengers
        move: manipulate
        once: true
        stakes: As a deposit he would want your names (+1 suspicion).
        price: If he lets you do a head count, the underwriters will keep the navy away.
        deposit:
          text: >
            He would like that in writing, with names, and sends a man off to check them.
          run: be_noticed
        10+:
          text: >
            "That seems proper," says Strake. He finds {actor} a clipboard, and has you shown to
            the ballroom by a man who does not stay.
          goto: ballroom
        6-:
          text: >
            "Which syndicate?" says Strake, and then, "No, that one's aviation." He has you put in
            with the passengers, and tells the guard to remember your faces.
          add: {suspicion: 2}
          goto: ballroom
      hostages:
        label: Say nothing, and be hostages (+2 suspicion)
        text: >
          "Clause nine, 'sundry persons'," says Strake, and makes a note.
        add: {suspicion: 2}
        goto: ballroom

  ballroom:
    title: The ballroom
    text:
      - >
        Nine hundred people in life jackets have been sitting on the dance floor for two days.
        Nobody can switch off the announcements. "Passengers are reminded," says a happy voice,
        "that tonight is Pirate Night." Through the glass doors at the far end, the indoor pool
        slops from side to side.
      - >
        The purser, Mrs Adeyemi, is going round with a list of who needs which pills. She has a
        pass key in her shoe, and she has noticed that you are not on the list.
    actions:
      purser:
        label: Ask the purser for her key
        if: not pass_key
        move: manipulate
        once: true
        stakes: As a deposit she would want a risky errand run (+1 suspicion).
        price: If she lends you the key, you will see that no shot is fired in this room.
        deposit:
          text: >
            "There's a man by the bandstand who needed his insulin at noon. It's behind the bar,
            and so is a guard." {actor} fetches it, and is shouted at, and looked at.
          run: be_noticed
        10+:
          text: >
            She drops her list, and when {actor} has helped to pick it up, the key is in it. "Nell's
            in the theatre. She bit one of them. We're all very pleased."
          set: {pass_key: true}
        6-:
          text: >
            A retired judge overhears, and stands up to tell the room that help has come and that
            everyone must act naturally.
          run: be_noticed
      guards:
        label: Work out the guards' rounds
        move: read_situation
        stakes: People who watch guards get watched.
        answers:
          way:
            text: >
              The soup comes at ten, and for a minute the service door is wedged open with nobody
              on it.
            helps: [slip_out]
          threat: >
            The six on the balcony have not slept. They are past being cruel, but if anything
            startles them they will fire into the crowd.
          watch_out: >
            The pool was fresh water this morning. There is a strand of kelp in it.
        6-:
          text: >
            {actor} is asked, from the balcony, whether there is something interesting up here.
          run: be_noticed
      slip_out:
        label: Leave with the soup trolley
        move: act_under_fire
        stakes: It is thirty metres of open floor.
        10+:
          text: >
            {actor} puts on a steward's jacket and an expression of deep fatigue. Nobody has ever
            looked at either.
          goto: corridors
        7-9:
          text: >
            A guard wants some soup, and is coming round to the side of the trolley where the rest
            of you are.
          choose:
            spill:
              label: Upset the urn on yourself (1d6, no armour)
              run: sting
            push_on:
              label: Push on, and ignore him (+1 suspicion)
              run: be_noticed
          goto: corridors
        6-:
          text: >
            A small boy asks loudly why those people are crawling. You reach the door just ahead
            of the answer.
          add: {suspicion: 2}
          goto: corridors
      walk_out:
        label: Trip the fire alarm, and go (+2 suspicion)
        add: {suspicion: 2}
        goto: corridors

  corridors:
    title: Crew only
    tags: [passage]
    text:
      - if: visited(corridors)
        text: >
          You are back on the linoleum. "Passengers are reminded," says the ceiling, "that a smile
          costs nothing."
        else: >
          Behind the panelling is another ship, made of linoleum and pipes, where the crew live.
          A plan on the wall shows the surgery, the cloakroom, and the Neptune Suite, on which
          someone has written BOSS. A new black cable has been taped along the floor. It runs aft,
          to the theatre.
      - if: tuala.here and not visited(corridors)
        text: >
          Tuala has her palm on the hull. "Weren't there fish under us, before?"
    actions:
      theatre:
        label: Follow the cable to the theatre
        stakes: There will be no time for anything else afterwards.
        goto: stage_door
      suite:
        label: Go up to the Neptune Suite
        stakes: It might tell you who is paying for this.
        if: not visited(suite)
        goto: suite
      surgery:
        label: Try the surgery
        stakes: There may be something there to put guards to sleep.
        if: not visited(surgery)
        goto: surgery
      cloakroom:
        label: Get your gear back from the cloakroom
        if: visited(gangway) and not visited(cloakroom)
        goto: cloakroom
      ballroom:
        label: Look for a pass key in the ballroom
        if: not pass_key and not visited(ballroom)
        goto: ballroom

  cloakroom:
    title: The cloakroom
    text:
      - >
        Your suits are on hangers, between a mink and a child's anorak, and your weapons are in
        the umbrella stand. A large man with a carbine has been left in charge of them. He is
        doing the ship's daily crossword, and has been on the same clue for some time.
      - if: rask.here
        text: >
          "My uncle robbed a cloakroom," whispers Rask. "He was caught because he left a tip."
    actions:
      loom:
        label: Present your ticket, and dare him to argue
        move: act_under_fire
        stat: danger
        stakes: He has a gun. You have a ticket.
        10+:
          text: >
            {actor} lays it on the counter and looks at him until he has thought about his day
            rate. He fetches everything, and helps you on with it.
          search: false
          goto: corridors
        7-9:
          text: >
            He hands it all over. Then he thinks again, and reaches for his radio.
          choose:
            vault:
              label: Go over the counter at him (2d6)
              damage: 2d6
            let_call:
              label: Let him call it in (+1 suspicion)
              run: be_noticed
          search: false
          goto: corridors
        6-:
          text: >
            He is paid more than you thought. You leave with nothing, and with plaster in your hair.
          add: {suspicion: 2}
          goto: corridors
      leave:
        label: Do without
        goto: corridors

  surgery:
    title: The surgery
    text: >
      The doctor has been taken to the ballroom, and has left a note saying which ear the patient
      in bed two is deaf in. There is a small operating table, and a locked cage of anaesthetic.
      With a fire extinguisher and some tubing, a bottle of that could be made into something
      that you could throw, or feed into an air duct.
    actions:
      unlock:
        label: Open the cage with the pass key
        if: pass_key
        locked: You have no pass key.
        text: >
          Inside is a canister ready made, labelled FOR STAG PARTIES.
        give: sleep_gas
        goto: corridors
      rig:
        label: Draw some off through the bars
        if: not pass_key
        move: act_under_fire
        stat: mind
        stakes: The cage is alarmed, and the gas works on you too.
        10+:
          text: >
            {actor} does it with a stethoscope and a rubber glove, and loses hardly a whiff.
          give: sleep_gas
          goto: corridors
        7-9:
          text: >
            The tube is a finger too short. The bottle will have to be tilted against the alarm
            wire, or the gap closed by hand in a freezing jet.
          choose:
            hand:
              label: Close it by hand (1d6, no armour)
              run: sting
            tilt:
              label: Tilt the bottle (+1 suspicion)
              run: be_noticed
          give: sleep_gas
          goto: corridors
        6-:
          text: >
            The valve comes off. You wake on the floor a few minutes later, and bed two is ringing
            for the nurse.
          run: be_noticed
          goto: corridors
      leave:
        label: Let bed two sleep
        goto: corridors

  suite:
    title: The Neptune Suite
    text:
      - >
        Strake has taken the best cabin on the ship and slept on top of the covers. His receipts
        are on the desk in date order. Beside them is an empty tape box with a naval stamp, and
        you have seen that stamp before, on the beacons that the Watch maintains. The safe is in
        the wardrobe.
      - if: imai.here
        text: >
          "That's our stationery," says Imai. "No. Lots of people must have that stationery."
    actions:
      unlock:
        label: Open the safe with the pass key
        if: pass_key
        locked: You have no pass key.
        stakes: The bridge will see it opened. +1 suspicion.
        run: the_contract
        add: {suspicion: 1}
        goto: corridors
      deduce:
        label: Work out the code from his receipts
        move: gather_information
        stakes: Three wrong tries will ring the bridge.
        10+:
          - text: >
              One number is on every receipt. {actor} tries it, and of course it is the job number.
          - run: the_contract
          - goto: corridors
        7-9:
          text: >
            {actor} has it down to six numbers, and the safe allows three.
          choose:
            try_all:
              label: Try all six (+2 suspicion)
              run: the_contract
              add: {suspicion: 2}
            give_up:
              label: Leave it shut
              text: >
                You put the receipts back in date order.
          goto: corridors
        6-:
          text: >
            The safe plays a little tune, and thanks you, and says that a member of staff is on
            the way.
          add: {suspicion: 2}
          goto: corridors
      leave:
        label: Touch nothing, and go
        goto: corridors

  cold_store:
    title: The cold store
    tags: [cold]
    text:
      - >
        You wake among sides of beef, in your underclothes, under a swan carved out of ice. A
        receipt for your belongings has been tucked into somebody's sock. The door has no handle
        on this side. There is a food lift in the wall, marked THEATRE BAR, with its motor locked
        off, and the thermometer says minus eighteen.
      - if: vega.here
        text: >
          Vega counts heads, and then goes round checking fingers. "Up. Stamp. Think."
    enter:
      - search: true
      - tip: >
          This scene is cold. When it ends, everyone without something warm takes a damage die,
          and armour is no help.
    actions:
      lift:
        label: Get the food lift running
        move: act_under_fire
        stat: mind
        stakes: Your fingers will work for about five minutes.
        10+:
          text: >
            {actor} bridges the lock with the foil from a pat of butter. The lift stops on the way
            at a pantry, and there on the floor is all your gear.
          search: false
          goto: stage_door
        7-9:
          text: >
            It runs, while someone holds two bare wires together. On the way up you pass a pantry,
            with your gear in it, and stopping there means holding on for longer.
          choose:
            stop:
              label: Hold on, for the gear (1d6, no armour)
              run: sting
              search: false
            go_by:
              label: Go on up without it
              text: >
                You watch it go by.
          goto: stage_door
        6-:
          text: >
            The lift goes up by itself and rings a bell. Four guards come for you, and march you
            to the theatre, since Mr Strake would like all his problems in one room.
          set: {panic: true}
          goto: theatre
      hammer:
        label: Hammer on the door, and ask for Strake
        text: >
          They are in no hurry. In the end you are walked to the theatre through the ballroom, at
          gunpoint, and the passengers who had been hoping begin to scream.
        set: {panic: true}
        goto: theatre

  stage_door:
    title: The stage door
    text:
      - >
        The cable goes under a door with a red lamp over it. Two guards have been told to keep
        absolutely quiet, and are playing cards on a drum case in their socks. An air duct opens
        just above them. A ladder on your side of the corner goes up to the lighting gallery, and
        over their heads.
      - if: suspicion >= 2
        text: >
          They have put down the cards, and are watching the corner and the ladder.
      - if: suspicion >= 3
        text: >
          Their sergeant has come down to join them, in his boots.
        else: >
          Too much noise will fetch their sergeant.
    fight:
      zones:
        corner: {name: Corner, cover: true}
        door: {name: Stage door}
      enemies:
        dealer: {kind: mercenary, name: Tall guard, zone: door, alert: suspicion >= 2}
        loser: {kind: mercenary, name: Short guard, zone: door, alert: suspicion >= 2}
        sergeant: {kind: liner_sergeant, zone: door, if: suspicion >= 3}
      won:
        text: >
          You stack them behind the drum case. The red lamp is still on.
    actions:
      duct:
        label: Feed the sleep gas into the duct
        if: not won(stage_door)
        uses: sleep_gas
        text: >
          The tall one yawns, and the short one says not to start that. They go down together,
          like a deckchair.
        remove: true
        goto: theatre
      gallery:
        label: Go over them, along the lighting gallery
        if: not won(stage_door) and suspicion < 2
        once: true
        move: act_under_fire
        stakes: It is a plank, hung with things that clank.
        10+:
          text: >
            {actor} leads you over on hands and knees. The short one, you can see, is cheating.
          goto: theatre
        7-9:
          text: >
            A spotlight swings loose, and it has been on for two days.
          choose:
            catch:
              label: Catch it (1d6, no armour)
              run: sting
              goto: theatre
            drop:
              label: Let it fall on them, and fight
              then: {who: enemies, damage: 2d6}
              alert: true
        6-:
          text: >
            {actor} arrives in the middle of the card game, with a length of gallery.
          run: sting
          alert: true
      enter:
        label: Go in under the red lamp
        if: won(stage_door)
        goto: theatre
      surrender:
        label: Put your hands up
        if: not won(stage_door)
        stakes: You will be searched and beaten (2d6 each), and there will be a panic.
        text: >
          They radio that there are boarders, and all over the ship you hear safety catches going
          off. Then they take your suits, and two days of boredom out on you.
        search: true
        then: {who: team, damage: 2d6}
        set: {panic: true}
        goto: theatre

  # Every route comes here, and both actions play the tape.
  theatre:
    title: The theatre
    text:
      - >
        The stage is set for South Pacific. Under a plywood palm, a young woman in a boiler suit
        is tied to a chair in front of a very good microphone. A technician holds up a card that
        says NEARLY THERE, DAD.
      - >
        "Take two hundred and six," he says. Nell Isbister tells him where he can put it. He sighs,
        and plays the reference tape again, so that she can match the tone. It is labelled BEACON.
        Out of the speakers comes the long groan of the Cow, with its gap in the middle.
      - if: panic
        text: >
          Your escort is told that this is a closed set, and goes to find Strake. The technician
          looks at what they have left him with, and raises his hands, card and all.
        else: >
          He sees you, and raises his hands, card and all.
    actions:
      examine:
        label: Find out what a beacon has to do with it
        move: gather_information
        stakes: The desk is wired to every speaker aboard. A slip would start a panic.
        10+:
          - note: >
              The tape has been slowed forty times, so that it will carry through an ocean. Its
              log shows a play every ten minutes for ten years, and a pencilled note: "No longer
              responding. Try the daughter." The desk has a speed control.
          - goto: the_tape
        7-9:
          text: >
            The tape is running far too slow. There is a logbook too, but the technician is edging
            towards the door.
          choose:
            read:
              label: Read the log, and let him raise the alarm
              note: >
                The tape has been played into the sea every ten minutes for ten years. The last
                entry says, "No longer responding. Try the daughter."
              set: {panic: true}
            grab:
              label: Stop him, and lose the log
              text: >
                It goes into the orchestra pit. His elbow catches the speed control.
          goto: the_tape
        6-:
          text: >
            {actor} finds the speed control, and also the switch for the public address. What
            follows is heard at full volume by nine hundred frightened people and their guards.
          set: {panic: true}
          goto: the_tape
      untie:
        label: Go straight to Nell, and cut her loose
        text: >
          The technician backs away from you into his desk, and sits on the speed control.
        goto: the_tape

  the_tape:
    title: At speed
    tags: [passage]
    text:
      - >
        The reels spin up, and the groan climbs. It gets edges, and the gap in the middle turns into
        someone taking a breath. There is a gale behind it, and a winch. It is a woman's voice, from
        Cork, eleven years younger than when you heard it last.
      - >
        "Ten more minutes, Tam. Sit tight, we're coming for you."
      - >
        The tape is a loop. She says it again.
      - if: okoro.here
        text: >
          "Would somebody," says Okoro, "be so very kind as to turn that off."
    enter:
      note: >
        The Cow is Keane's voice, slowed down: the last thing that she said to Tam Isbister before
        she cut his line. Somebody is playing it to a dead man, on every beacon in the ocean.
    actions:
      stop:
        label: Stop the tape
        goto: nell

  nell:
    title: Nell
    text:
      - >
        She has got the last of the rope off by herself. "I've slept next to that noise for five
        years," she says. "It comes through the hull. I used to find it restful."
      - >
        She picks up a stage weight and tries the heft. "I was twelve. I've done my crying, and I
        did it properly. Now these want me to talk to him, and you'll want me for something too.
        I've an engine room and nine hundred passengers. Why would I go anywhere with you?"
    actions:
      gansey:
        label: Show her the gansey
        if: has_gansey
        text: >
          It has come through everything, worn next to the skin. She turns up the left arm without
          being told, and puts her finger through the dropped stitch. "Gran let this out of the
          house," she says. "Right. What do you need?"
        set: {nell_trusts: true}
        goto: strake
      size_up:
        label: Let her be angry, and listen
        move: read_person
        stakes: She has had two days of being handled. A miss ends the talk.
        answers:
          feeling: >
            She has not asked why anyone would play a tape to a dead man. She is working very hard
            at not asking.
          intent: >
            If it comes to a choice between herself and the passengers, she will not consult you.
          wants:
            text: >
              She wants a job to do. She has been a drowned man's daughter at every party for
              eleven years, and she is a very good engineer.
            helps: [job]
            set: {knows_nell: true}
          leverage:
            text: >
              She can smell comfort a mile off. Tell her the worst, in order.
            helps: [level]
        6-:
          text: >
            {actor} says that her father would have been proud. "Would he," says Nell, and drops
            the weight, more or less by accident, and walks off up the aisle.
          run: sting
          goto: strake
      job:
        label: Ask for her help, as an engineer
        move: manipulate
        once: true
        bonus:
          - {amount: -1, name: her temper}
          - {amount: 1, name: what she wants, if: knows_nell}
        stakes: As a deposit she would hand you something live (2d6, no armour).
        price: If she comes with you, the passengers are made safe first, and she says how.
        deposit:
          text: >
            "Then we drop the fire doors round the ballroom, now. Hold this. No, hold it like you
            mean it." It is a live bus bar, very nearly insulated.
          damage: {dice: 2d6, armour: false, bleed: false}
        10+:
          text: >
            She looks at {actor} as she might at a gauge that has started telling the truth. "Till
            they're safe," she says. "Then we'll see."
          set: {nell_trusts: true}
          goto: strake
        6-:
          text: >
            "You don't know what a fire door is for, do you?" says Nell. She comes with you, but
            only because it is the way out.
          goto: strake
      level:
        label: Tell her what is coming for her, and why
        if: not done(job)
        move: act_under_fire
        stat: empathy
        bonus: [{amount: -1, name: her temper}]
        stakes: You get one try at saying it.
        10+:
          text: >
            {actor} gives her the kitchen, the door frame and the quilts, with no padding. "Twelve,"
            she says. "It stops at twelve." She wipes her nose on her wrist. "All right."
          set: {nell_trusts: true}
          goto: strake
        7-9:
          text: >
            She believes it. She will come, she says, when she has told the passengers what is
            under them, because they have a right to know.
          choose:
            announce:
              label: Let her tell them, and start a panic
              text: >
                She is clear, and brief. You can hear the result through three decks.
              set: {nell_trusts: true, panic: true}
            forbid:
              label: Pull the plug, and lose her trust
              text: >
                "So you're another lot who know best," says Nell.
          goto: strake
        6-:
          text: >
            She takes in one thing only, which is that the ship is in danger because she is on it.
            She becomes very calm.
          goto: strake
      order:
        label: Tell her that there is no time to argue
        stakes: She will come as far as it suits her, and no further.
        text: >
          "There never is," says Nell, and keeps the weight.
        goto: strake

  strake:
    title: The foyer
    text:
      - >
        Strake is waiting by the ice-cream counter with eight men. "I don't enjoy this part," he
        says. He is looking for the clause when the ship rings. It is a knock, from
        underneath, and it lifts the tubs in the freezer. There are three more.
      - >
        His radio says that there is something in the swimming pool. It says that there are
        several. Strake turns to the index, and runs his finger down it, and turns back.
      - if: rask.here
        text: >
          "Try under A," says Rask.
    actions:
      buy:
        label: Point out that this is not in his contract
        move: manipulate
        once: true
        bonus: [{amount: -1, name: the trouble you gave, if: suspicion >= 3}]
        stakes: As a deposit he would want all your gear, suits and medkits too.
        price: If his men put up their guns, you will witness that the client withheld a hazard.
        deposit:
          text: >
            He takes everything down to your socks as security, against a receipt.
          search: true
        10+:
          - text: >
              "'Material non-disclosure,'" says Strake, with something like love. He tells his
              radio that they are all off the clock, and are to unload.
          - set: {stood_down: true}
          - if: not has_orders and suspicion < 2
            text: >
              "You've been no trouble at all," he adds. "You had better have the client's copy."
            run: the_contract
          - goto: pool
        6-:
          text: >
            "Ah, here we are. 'Marine life.'" He tells the balcony to fire at will, and goes to
            see about his boat.
          goto: pool
      face_down:
        label: Tell his men what they are about to meet
        if: not done(buy)
        move: act_under_fire
        stat: danger
        bonus: [{amount: -1, name: eight guns}]
        stakes: Eight carbines, at four metres.
        10+:
          text: >
            {actor} describes a gill man, without adjectives, and what it does about noise. One of
            the eight unloads, and then it goes along the row and up the stairs to the balcony.
          set: {stood_down: true}
          goto: pool
        7-9:
          text: >
            Seven of them are convinced. The eighth has shut his eyes, and his finger is tightening.
          choose:
            walk_in:
              label: Walk up and take it from him (3d6)
              text: >
                It goes off once on the way. He is very sorry, and the others unload.
              damage: 3d6
              set: {stood_down: true}
            scatter:
              label: Scatter, and leave them armed
              text: >
                He kills the ice-cream counter. You are through the doors before he looks.
          goto: pool
        6-:
          text: >
            It is too good a description. They all run, and one fires behind him as he goes.
          damage: 4d6
          goto: pool
      run:
        label: Run for the ballroom while he reads
        stakes: His men stay armed, over nine hundred passengers.
        goto: pool

  pool:
    title: The deep end
    text:
      - >
        They are coming up the steps of the pool in single file, and through the glass doors into
        the ballroom. They go along the rows of passengers with a child's yellow coat, holding it
        up against each one. Under the water, taller shapes are standing with their eyes shut.
      - if: stood_down
        text: >
          On the balcony, the guards have their hands on their heads.
        else: >
          On the balcony, six carbines are following the coat from face to face.
      - >
        "That's mine," says Nell. "That was mine. If I go over there, they'll leave, won't they?"
    enter:
      if: stood_down and panic
      text: >
        With no guns on them, the passengers let the purser sit them down again, row by row.
      set: {panic: false}
    actions:
      lights:
        label: Blind the balcony with the follow spot
        if: not stood_down
        once: true
        move: act_under_fire
        stat: awareness
        stakes: One of them is about to fire. You have to pick which.
        10+:
          text: >
            {actor} sees whose shoulder is rising, and gives him two kilowatts in the face. By the
            time he can see, the purser has climbed the stairs and taken it away from him.
        7-9:
          text: >
            It stops five of them. The sixth is swinging round, and will fire either at the light
            or at the floor.
          choose:
            stay:
              label: Stay by the light (3d6)
              damage: 3d6
            duck:
              label: Duck, and let the crowd have it
              set: {panic: true}
        6-:
          text: >
            It is the wrong man. The burst goes into the pool, and under the water the tall shapes
            open their eyes.
          set: {panic: true}
      leave:
        label: Ask Nell to run, and draw them off
        if: nell_trusts
        locked: She does not trust you enough.
        stakes: Any guard who can still aim will fire, and start a panic.
        text: >
          "Then we'll give them something to follow." She puts two fingers in her mouth and
          whistles. Every grey head turns, and you run.
        run: run_for_it
      drag:
        label: Carry her out, whatever she says
        if: not nell_trusts
        move: act_under_fire
        stat: danger
        bonus: [{amount: -2, name: the stage weight}]
        stakes: She has made up her mind. On a miss she is taken, and passengers die.
        10+:
          text: >
            {actor} gets her over one shoulder. Her language draws every aquatoid in the room
            after you, and by the second deck she has agreed to run.
          run: run_for_it
        7-9:
          text: >
            She has the door frame in one hand, and the stage weight in the other.
          choose:
            endure:
              label: Keep pulling (2d6), with the room in uproar
              damage: 2d6
              set: {panic: true}
              goto: cabins
            let_go:
              label: Let go of her
              goto: her_choice
        6-:
          text: >
            She screams at {actor} to let go, and the nurses hear her, and so do the things in
            the pool. They come out of it all together, through the glass.
          run: nell_seized
      let_her:
        label: Tell her yes, and let her go to them
        stakes: The ship is spared, and Nell goes with them.
        goto: her_choice

  her_choice:
    title: The yellow coat
    tags: [passage]
    text: >
      She gives the purser her keys, and says which pump needs watching. Then she walks across the
      dance floor with her hands in her pockets. The aquatoid holds up the coat. It looks at the
      coat, and up at her, a long way, and you see it understand that there has been some mistake
      about the time. Nell takes the coat and puts it over her arm. "Come on, then," she says, and
      goes down the steps of the pool.
    actions:
      go:
        label: Go back to the Dunlin
        goto: open_sea

  cabins:
    title: C deck
    text:
      - >
        The way up is a hundred metres of cabins, with breakfast orders hung on the handles.
        Halfway along, a gill man walks out through one wall. Two more follow it. Their eyes are
        shut, and they stand dripping on the carpet with their heads on one side. In number 212,
        which the guards must have missed, a baby has started to cry. The heads turn.
      - if: vega.here
        text: >
          "Not that door," says Vega. "Make a noise."
    # A team that has been searched may be bleeding, with no medkit.
    enter:
      if: not has(medkit)
      text: >
        Nell kicks open a steward's locker, and throws you a tin.
      give: liner_tin
    actions:
      draw_off:
        label: Shout, and hold them at the fire door
        move: act_under_fire
        stat: danger
        bonus: [{amount: -1, name: three of them}]
        stakes: The door shuts slowly. A miss is 5d6 damage.
        10+:
          text: >
            {actor} beats a tray until they come, and fills the gap with a drinks trolley while
            Nell winds the door across. The baby stops, to listen.
          goto: boat_deck
        7-9:
          text: >
            The door sticks with a hand's breadth to go. Three sets of claws come through, and
            start to slide it back.
          choose:
            alone:
              label: Hold it shut alone (4d6)
              text: >
                {actor} holds it until Nell has the pin in, and cannot let go afterwards.
              damage: 4d6
            together:
              label: All put a shoulder to it (2d6 each)
              text: >
                It closes a finger at a time, and each finger is paid for.
              who: team
              damage: 2d6
          goto: boat_deck
        6-:
          text: >
            They are much faster than they looked. You get the door shut, and then have to open it
            again, for {actor}.
          damage: 5d6
          goto: boat_deck
      give_up:
        label: Let Nell call the small ones
        stakes: Nobody is hurt, and Nell goes with them.
        text: >
          She turns round and holds out her arms for the coat. "Shift those first," she says. The
          aquatoids lead the gill men away by the wrists, and then they come back for her.
        goto: open_sea

  boat_deck:
    title: The boat deck
    tags: [passage]
    text:
      - >
        You come out into rain. Wet feet are pattering up every stairway behind you. Nell ticks
        off the ways on her fingers: number six lifeboat, which is a twenty-metre drop if the
        brake is worked right, or down through her engine room and out by the stabiliser.
      - if: panic
        text: >
          The uproar has woken the tall ones. You can hear them below, opening cabins without
          using the doors. Either way will be harder now.
      - if: imai.here
        text: >
          "Twenty metres is two seconds," says Imai. "Two point nought two."
    actions:
      lifeboat:
        label: Make for number six lifeboat
        stakes: It needs somebody agile.
        goto: davits
      engine_room:
        label: Go down through the engine room
        stakes: It needs somebody with a quick mind.
        goto: engine_room

  davits:
    title: Number six
    text: >
      Nell is in the boat and has the engine turning before you have found the ladder. The brake
      is on deck, so somebody has to stay, throw it off, and jump for the boat as it goes by. The
      first aquatoids have reached the rail. They have brought the coat, and they are starting to
      climb out along the falls.
    actions:
      drop:
        label: Throw off the brake, and jump
        move: act_under_fire
        bonus:
          - {amount: -1, name: the rain}
          - {amount: -1, name: the panic, if: panic}
        stakes: If the boat hangs, you may lose her, or a life in trying not to.
        10+:
          text: >
            {actor} lands on the canopy as it passes. The boat hits the sea flat,
            and Nell has it at full throttle before the spray comes down.
          run: get_clear
        7-9:
          text: >
            The after fall jams with the boat halfway down. Small hands are coming along the wire.
            Nell looks at them, and at {actor}, and starts to undo her belt.
          choose:
            kick:
              label: Kick the hook free (3d6, no armour)
              text: >
                The wire lashes back. The boat falls the rest of the way, with all of you in it.
              damage: {dice: 3d6, armour: false, bleed: false}
              run: get_clear
            let_climb:
              label: Let her climb up to them
              text: >
                "Mind my engine," she says. They put the coat round her
                shoulders, as far as it goes.
              goto: open_sea
        6-:
          text: >
            One end drops and the other does not. You are all tipped into the sea, and the tall
            ones are waiting there. Nell is going down among them, kicking.
          choose:
            dive:
              label: Dive for her, at even odds (5d6, no armour)
              damage: {dice: 5d6, armour: false, bleed: false}
              roll:
                dice: 1d6
                1-3:
                  text: >
                    {actor} floats up after a minute, with one of her boots.
                  run: nell_seized
                4-6:
                  text: >
                    For most of a minute there is only rain on the water. Then Nell comes up,
                    swearing, and towing {actor} by the collar.
                  run: get_clear
            surface:
              label: Save yourselves, and lose her
              run: nell_seized
      give_up:
        label: Let her go to them
        text: >
          She switches off the engine, and climbs out, and takes the coat.
        goto: open_sea

  engine_room:
    title: The engine room
    text: >
      Nell goes down five ladders without touching a rung. The stabiliser hatch is beyond three
      watertight doors, and the aquatoids are already in the bilges, keeping pace under the floor
      plates. She can shut the doors behind you from the local panels, if someone will work out
      the order and call it. Get it wrong, and a door will close between her and you.
    actions:
      doors:
        label: Call the doors as you run
        move: act_under_fire
        stat: mind
        bonus:
          - {amount: -1, name: the din}
          - {amount: -1, name: the panic, if: panic}
        stakes: One wrong door, and you may lose her, or a life in trying not to.
        10+:
          text: >
            {actor} calls them, and they slam at your heels, one, two, three. Nell takes
            the spare mouthpiece, pats the ship once, and goes down the shaft.
          run: get_clear
        7-9:
          text: >
            The last door starts early, with Nell on the wrong side of it and the plates lifting
            behind her.
          choose:
            wedge:
              label: Get into the gap (3d6, no armour)
              text: >
                She goes through between {actor}'s knees, and then hauls what is left after her.
              damage: {dice: 3d6, armour: false, bleed: false}
              run: get_clear
            let_shut:
              label: Let it shut
              text: >
                Through the port you see her put down her spanner, and hold out an arm for the coat.
              goto: open_sea
        6-:
          text: >
            It is the wrong door. You hear her fighting on the other side of it, and then you
            hear what her fighting has woken. The only way back is along the live steam main.
          choose:
            crawl:
              label: Go back, at even odds (5d6, no armour)
              damage: {dice: 5d6, armour: false, bleed: false}
              roll:
                dice: 1d6
                1-3:
                  text: >
                    {actor} gets there in time to see a floor plate being put back.
                  run: nell_seized
                4-6:
                  text: >
                    {actor} drops on them out of the steam. Nell does the rest with a wrench, and
                    drags her rescuer to the shaft.
                  run: get_clear
            go_on:
              label: Save yourselves, and lose her
              run: nell_seized
      give_up:
        label: Let her go to them
        text: >
          She lifts a floor plate herself, and tells them to mind the hot pipe.
        goto: open_sea

  open_sea:
    title: A mile out
    tags: [passage]
    text:
      - >
        The Dunlin picks you up. Strake's launch passes you, going the other way, and anything of
        yours that he was holding is lobbed across in a labelled bag. Astern, the Corinna has
        started her engines. The hiss in the radio thins, and breaks.
      - >
        "One pull? There you are. There you are, now. I've had two hours of nothing but that
        bloody Cow for company." It groans as she says it, far down, and takes its breath in the
        middle. "Well?" says Keane. "What did you find?"
      - if: not bereaved and (vega.dead or okoro.dead or rask.dead or imai.dead)
        text: >
          You give her the names first. She has them repeated, and logs the time, and then asks
          again, because it had better have been something.
    enter:
      - search: false
      - {who: team, apply: false}
    actions:
      tell:
        label: Tell her what the Cow is
        stakes: She will have to hear it every ten minutes.
        text: >
          {actor} tells her. The channel stays open. "Battery sixty-one per cent," says Keane.
          "Port motor a little warm." You wait. "Battery sixty-one per cent."
        set: {keane_told: true}
        then: &go_home
          - goto: her_own_feet
          - {if: nell_safe, goto: nell_aboard}
          - {if: nell_safe and has_orders, goto: clean_away}
      spare:
        label: Tell her everything but that
        stakes: She may find out some other way.
        text: >
          {actor} says that they wanted a recording of the girl, and that it is not clear why.
          "People are very odd," says Keane, and tells you to put on something dry.
        then: *go_home

endings:
  clean_away:
    result: victory
    title: Clean away
    text:
      - >
        Nell has found two faults in the Dunlin by the time you dock. Commodore Lisle is at the
        lock. He says nothing about the hull inspection. He tells her that he has heard a great
        deal about her, and asks if she has had a hot meal.
      - >
        The contract is inside somebody's suit, going soft with sweat. You have all looked at the
        signature. It is the same as the one on your birthday cards, and you have not yet decided
        when to show it to him.

  nell_aboard:
    result: victory
    title: Nell aboard
    text:
      - >
        Nell is given a bunk at Fulmar, and moves it away from the hull. Within a day she has the
        heating working in parts of the base that had given up on it. She does not mention the
        tape, but every ten minutes she finds something to hit with a hammer.
      - >
        Whoever hired Strake had a beacon's master tape, and those are kept in one place. At
        dinner you look along the table at sixty people you would trust with your air. The
        Commodore passes you the salt.

  her_own_feet:
    result: partial
    title: On her own feet
    text:
      - >
        The Corinna makes port two days late, and her passengers are offered a voucher. One
        of them writes to the company about the young engineer. She went under, he says, with her
        eyes open, and something was holding a hand over her head so that she should not
        bump it.
      - if: has_orders
        text: >
          You have a contract with the Commodore's name on it, and nobody to show for it. He asks
          whether she seemed frightened, and you watch him write down the answer.
        else: >
          Somebody at Fulmar lent Strake that tape, and you cannot prove it. You write to Jessie
          Isbister instead. It takes all night, and comes to four lines.

  dead_in_the_water:
    result: defeat
    title: Dead in the water
    text:
      - >
        The aquatoids have Nell under in seconds, wrapped and asleep. Then they come back and try
        to lead the tall ones away, pulling at their wrists, but it takes most of an hour.
        Thirty-one passengers are dead by then. The announcements go on all night.
      - >
        When the jamming stops, Keane asks what you found. You give her the number, and she does
        not ask for anything else. Under her voice, a long way down, the Cow says what it always
        says.

  wiped_out:
    result: defeat
    title: Sundry persons
    text:
      - >
        Strake enters you under clause nine. An hour later the aquatoids come up through the pool,
        and they take Nell Isbister with them when they go.
      - &the_box >
        A tape marked BEACON reaches Fulmar in a box of wreckage. The duty technician plays it at
        the wrong speed, and then gets up and shuts the door. It is Keane's voice. "Ten more
        minutes, Tam," it says. "Sit tight, we're coming for you." Nobody tells her.

  aborted:
    result: defeat
    title: Hull inspected
    text:
      - >
        You are a mile off when the four knocks come, and every light on the Corinna shivers. By
        morning the hijackers have gone, and so has the third engineer.
      - *the_box
