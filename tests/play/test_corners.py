"""Where two rules meet, or the story reaches into the middle of one."""

from playing import failures, play

YARD = """
    title: Yard
    team: [ann, bob]
    characters:
      ann: {items: [pistol, bomb, torch, musket], moves: [MOVE]}
      bob: {items: [pistol, kit, siren_kit], hp: 1}
      kid: {civilian: true}
    items:
      pistol: {damage: 2d6, tags: loud}
      club: {damage: 2d6, tags: [hand, loud]}
      bomb: {damage: 1d6, tags: area}
      torch: {tags: incendiary}
      musket: {damage: 1d6, tags: [reload(1; 3)]}
      kit: {stock: 6}
      siren_kit: {stock: 6, tags: loud}
    enemies:
      dummy: {quits_at: 4}
      post: {}
      gunman: {items: pistol}
      thug: {items: club}
    moves:
      idle: {name: Idle, text: Nothing., on: always, tags: warm}
      roar: {name: Roar, text: Hurts., on: hit, then: {who: enemies, damage: 1d6}}
    vars: {alarm: 0}
    noise: NOISE
    scenes:
      yard:
        fight:
          zones: {gate: {}, crates: {}, shed: {}}
          enemies: ENEMIES
        actions:
          act: {label: Act, then: ACT}
          flee: {label: Flee, goto: outside}
          fall: {label: Fall, goto: pit}
      outside:
        actions:
          back: {label: Back, goto: yard}
          look:
            label: Look
            move: read_situation
            answers: {way: {text: Boil the water., helps: [heal]}}
            6-: Nothing.
          talk:
            label: Talk
            move: read_person
            answers: {truth: She lies.}
            6-: Nothing.
          haggle:
            label: Haggle
            move: manipulate
            stakes: She may walk away.
            price: A gold tooth
            10+: Done.
            deposit: Paid.
            6-: She walks away.
          climb: {label: Climb, by: each, xp: 1}
          open: {label: Open, if: alarm > 9, locked: It needs a key., text: Open.}
          befriend: {label: Befriend, bond: {kid: 2}, join: kid}
      pit:
        enter: {who: bob, damage: 1d6}
        actions: {up: {label: Up, goto: outside}}
      roof:
        fight:
          zones: {ledge: {}}
          enemies: {sniper: {kind: gunman}}
    endings:
      caught: {result: defeat}
"""


def yard(enemies="{foe: {kind: post}}", act="Hm.", noise="{add: {alarm: 1}}", move="idle"):
    mission = YARD.replace("ENEMIES", enemies).replace("ACT", act)
    return mission.replace("NOISE", noise).replace("MOVE", move)


def test_no_more_than_three_stock_is_spent():
    (finding,) = failures(yard(), "[{do: heal, stock: 4}]", "at: outside")
    assert "stock: 1, 2, 3." in finding.message


def test_a_zone_burns_for_two_rounds():
    play(
        yard("{foe: {kind: post, zone: crates}}", act="{apply: false}"),
        """
        - {do: deal_damage, with: torch, band: 10+}
        - {do: end_turn, by: bob, dice: [1]}
        - {do: step, by: bob, target: crates}
        - {do: end_turn, by: bob, dice: [1], expect: {bob.burning: true}}
        - {do: end_turn, by: ann, dice: [1]}
        - {do: act, by: bob, expect: {round: 3, bob.burning: false}}
        """,
    )


def test_an_area_uses_up_the_intent_of_everyone_in_it():
    play(
        yard("{one: {kind: gunman, zone: crates}, two: {kind: gunman, zone: crates}}"),
        """
        - {do: deal_damage, with: bomb, target: one, band: 10+, dice: [1, 1]}
        - {do: end_turn, expect: {round: 2}}
        """,
    )


def test_noise_runs_once_a_round():
    play(
        yard("{foe: {kind: post, zone: crates}}"),
        """
        - {do: deal_damage, with: pistol, band: 6-, expect: {alarm: 1}}
        - {do: deal_damage, with: pistol, band: 6-, expect: {alarm: 1, round: 2}}
        - {do: deal_damage, with: pistol, band: 6-, expect: {alarm: 2}}
        """,
    )


def test_a_fight_can_be_read_again_in_a_new_scene():
    play(
        yard(),
        """
        - {do: read_situation, by: ann, band: 6-}
        - do: flee
        - do: back
        - {do: read_situation, by: ann, band: 6-}
        """,
    )


def test_a_conversation_is_over_when_the_team_comes_back():
    play(
        yard(),
        """
        - {do: talk, band: 10+, offered: truth}
        - do: back
        - {do: flee, not_offered: truth}
        """,
        "at: outside",
    )


def test_a_late_arrival_keeps_its_place_in_file_order():
    enemies = (
        "{late: {kind: post, zone: crates, if: alarm > 0},"
        " early: {kind: post, zone: crates}, mark: {kind: post, zone: crates}}"
    )
    play(
        yard(enemies, act="{spawn: late}"),
        """
        - {do: act, by: bob}
        - {do: deal_damage, with: bomb, target: mark, band: 10+, dice: [1, 6, 2]}
        - expect: {mark.hp: 6, late.hp: 4, early.hp: 5}
        """,
    )


def test_an_answer_can_help_with_healing():
    play(
        yard(),
        """
        - {do: look, by: bob, band: 7-9}
        - do: way
        - {do: heal, with: kit, stock: 3, dice: [3, 4], expect: {bob.hp: 2}}
        """,
        "at: outside",
    )


def test_a_bond_can_begin_before_someone_joins():
    play(yard(), '[{do: befriend, expect: {"bond(ann, kid)": 2}}]', "at: outside")


def test_gas_reaches_an_enemy_elsewhere_but_leaves_no_cloud_here():
    play(
        yard(act="{who: sniper, apply: gas(shock(2); 2)}"),
        "[{do: act, expect: {sniper.helpless: true, foe.helpless: false}}]",
    )


def test_an_enemy_does_not_follow_someone_who_has_left():
    play(
        yard("{foe: {kind: thug}}", act="{leave: ann}"),
        "[do: act, do: end_turn, expect: {foe.zone: shed, round: 2}]",
    )


def test_someone_who_leaves_in_mid_reload_comes_back_with_free_hands():
    play(
        yard("{foe: {kind: post, zone: crates}}", act="[leave: ann, remove: foe, join: ann]"),
        """
        - {do: deal_damage, with: musket, band: 6-}
        - do: end_turn
        - {do: reload, with: musket}
        - {do: act, by: bob}
        - {do: pass, by: ann, with: musket}
        """,
    )


def test_someone_who_leaves_in_mid_step_stands_nowhere():
    play(
        yard("{foe: {kind: thug, zone: gate}}", noise="{leave: ann}"),
        '[{do: step, target: crates, band: 7-9, dice: [1], expect: {ann.zone: ""}}]',
    )


def test_no_blow_lands_on_one_whom_a_class_move_has_put_to_flight():
    play(
        yard("{foe: {kind: dummy, zone: crates}}", move="roar"),
        "[{do: deal_damage, band: 10+, dice: [6], expect: {foe.fled: true, foe.hp: 4}}]",
    )


def test_the_noise_of_a_rescue_can_redirect_an_arrival():
    play(
        yard(noise="{goto: caught}").replace(
            "ann: {items: [pistol,", "ann: {items: [siren_kit, pistol,"
        ),
        """
        - {do: fall, dice: [2]}
        - {do: heal, with: siren_kit, band: 10+, expect: {ending: caught}}
        """,
    )


def test_a_step_may_name_whom_an_answer_is_about():
    mission = yard("{foe: {kind: gunman, zone: crates}}")
    shot_at = "- do: end_turn\n- {do: end_turn, band: 7-9}\n"
    play(mission, shot_at + "- {do: take_it, by: ann, dice: [1]}")
    assert failures(mission, shot_at + "- {do: take_it, by: bob, dice: [1]}")
    play(mission, "[{do: talk, dice: [3, 3]}, {do: no_help, by: bob}]", "at: outside")
    play(mission, "[{do: fall, dice: [2]}, {do: decline, by: ann, target: bob}]")


def test_a_step_may_name_anyone_who_takes_part():
    play(yard(), "[{do: climb, by: bob, expect: {ann.xp: 1, bob.xp: 1}}]", "at: outside")


def test_a_play_file_sees_the_choices_and_what_refused_help_led_to():
    play(
        yard(),
        """
        - sees: [She may walk away., It needs a key.]
        - {do: haggle, band: 7-9, sees: A gold tooth}
        - do: decline
        - {do: talk, dice: [3, 3]}
        - {do: back, sees: Nothing.}
        """,
        "at: outside",
    )


def test_a_play_file_may_stop_at_an_offer_of_help():
    mission = yard("{foe: {kind: gunman, zone: crates}}")
    play(mission, "[{do: deal_damage, dice: [3, 3]}, offered: help]")
    play(mission, "[{do: deal_damage, dice: [3, 3, 1, 1]}]")


def test_dice_and_bands_may_stand_in_a_step_of_their_own():
    play(
        yard("{foe: {kind: gunman, zone: crates}}"),
        """
        - dice: [3, 3]
        - do: deal_damage
        - {dice: [2, 2], expect: {ann.hp: 4}}
        - band: 10+
        - {do: deal_damage, dice: [2, 1], expect: {foe.hp: 5}}
        """,
    )


def test_an_unaware_target_wakes_instead_of_stepping_closer():
    play(
        yard("{foe: {kind: thug, zone: crates, alert: false}}"),
        "[{do: deal_damage, band: 6-, expect: {foe.alert: true, foe.zone: crates}}]",
    )


CORRIDORS = """
    title: Corridors
    team: [ann, bob]
    characters: {ann: {hp: 1}, bob: {items: kit}}
    items: {kit: {stock: 6}}
    scenes:
      cell:
        actions:
          out: {label: Out, goto: junction}
          cut: {label: Cut, who: bob, bleed: true, goto: trap}
      junction: {enter: {goto: hall}}
      hall: {tags: passage, actions: {back: {label: Back, goto: cell}}}
      trap:
        exit: {who: ann, damage: 1d6}
        actions: {back: {label: Back, goto: cell}}
"""


def test_a_scene_that_redirects_has_been_visited():
    play(CORRIDORS, "[{do: out, expect: {scene: hall, visits(junction): 1}}]")


def test_nobody_blacks_out_in_a_passage():
    play(CORRIDORS, "[{do: heal, band: 7-9, dice: [2]}, do: out, {do: back, dice: [6]}]")


def test_one_felled_by_an_exit_waits_for_rescue_until_the_others_have_bled():
    play(
        CORRIDORS,
        """
        - {do: cut, dice: [1]}
        - {do: back, dice: [2, 6], offered: decline, expect: {ann.dying: true, bob.hp: 4}}
        """,
    )
