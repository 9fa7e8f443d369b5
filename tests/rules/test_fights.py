import pytest

from playing import play
from tftd.engine.mission.loader import mission_from_text
from tftd.engine.play.game import Game
from tftd.engine.rules.wounds import wound

GROUND = """
    title: Ground
    team: [ann, bob]
    characters:
      ann: {items: [pistol, darts]}
      bob: {items: [pistol, kit]}
      kid: {civilian: true}
    items:
      pistol: {damage: 2d6}
      darts: {damage: 2d6, on_four: poison(1)}
      club: {damage: 2d6, tags: hand}
      bomb: {damage: 2d6, tags: [area, single_use]}
      rifle: {damage: 2d6, tags: far}
      kit: {stock: 6}
    enemies:
      gunman: {items: pistol}
      coward: {items: pistol, quits_at: 3, quits: yields}
      thug: {items: club}
      sniper: {items: rifle}
      bomber: {items: [bomb], special: grenade}
      lookout: {special: alarm}
      psychic: {special: mind_control}
      hunter: {items: pistol, special: civilian}
      dummy: {}
    vars: {alarm: 0}
    noise: {add: {alarm: 1}}
    scenes:
      outside:
        actions: {back: {label: Back, goto: yard}}
      yard:
        fight:
          zones: {gate: {}, crates: {cover: true}, shed: {}}
          enemies:
            foe: {kind: KIND, zone: ZONE, alert: ALERT}
            backup: {kind: dummy, if: alarm > 0}
          won: {text: Quiet., add: {alarm: 10}}
        actions:
          flee: {label: Flee, goto: outside}
          call: {label: Call, join: kid}
          shout: {label: Shout, add: {alarm: 1}}
          summon: {label: Summon, spawn: {extra: {kind: dummy, zone: gate}}}
          scare: {label: Scare, remove: foe}
          drop: {label: Drop, damage: {dice: 3d6, bleed: false}}
"""


def fight(kind, zone, steps, alert="true"):
    mission = GROUND.replace("KIND", kind).replace("ZONE", zone).replace("ALERT", alert)
    play(mission, steps, "at: yard")


def test_a_miss_deals_nothing_takes_damage_and_uses_up_the_intent():
    fight(
        "gunman",
        "gate",
        """
        - {do: deal_damage, band: 6-, dice: [2, 2]}
        - {do: end_turn, expect: {foe.hp: 6, ann.hp: 4, ann.xp: 1, round: 2}}
        """,
    )


def test_missing_the_unarmed_earns_no_xp():
    fight("dummy", "gate", "[{do: deal_damage, band: 6-, expect: {ann.xp: 0}}]")


def test_cover_is_one_armour():
    fight("dummy", "crates", "[{do: deal_damage, band: 10+, dice: [2, 2], expect: {foe.hp: 5}}]")


def test_bare_hands_are_one_die():
    fight(
        "dummy",
        "gate",
        "[{do: deal_damage, with: hands, band: 10+, dice: [6], expect: {foe.hp: 4}}]",
    )


def test_each_four_penetrates_again():
    fight(
        "dummy",
        "gate",
        """
        - {do: deal_damage, with: darts, band: 10+, dice: [4, 4]}
        - {do: end_turn, dice: [6], expect: {foe.hp: 2, foe.poisoned: false}}
        """,
    )


def test_ties_between_targets_rotate():
    fight(
        "gunman",
        "gate",
        """
        - do: end_turn
        - {do: end_turn, band: 6-, dice: [2, 2], expect: {ann.hp: 4, ann.xp: 1}}
        - do: end_turn
        - {do: end_turn, band: 7-9, offered: [take_it, hit_the_deck]}
        - {do: take_it, dice: [2], expect: {bob.hp: 5}}
        - do: end_turn
        - {do: end_turn, band: 10+, expect: {ann.hp: 4}}
        """,
    )


def test_hitting_the_deck_puts_the_next_turn_under_fire():
    fight(
        "gunman",
        "gate",
        """
        - do: end_turn
        - {do: end_turn, band: 7-9}
        - {do: hit_the_deck, expect: {ann.hp: 6}}
        - {do: deal_damage, by: ann, band: 6-, sees: loses the turn, expect: {ann.hp: 6}}
        """,
    )


def test_one_who_cannot_reach_back_steps_closer():
    fight("thug", "crates", "[{do: deal_damage, band: 6-, expect: {foe.zone: gate, ann.hp: 6}}]")


def test_enemies_step_toward_their_range():
    fight("thug", "shed", "[do: end_turn, {do: end_turn, expect: {foe.zone: crates}}]")
    fight("sniper", "crates", "[do: end_turn, {do: end_turn, expect: {foe.zone: shed}}]")


def test_the_unaware_have_no_intent_and_become_alert_instead_of_firing():
    fight(
        "gunman",
        "gate",
        """
        - do: end_turn
        - do: end_turn
        - {do: deal_damage, band: 6-, expect: {foe.alert: true, ann.hp: 6}}
        """,
        alert="false",
    )


@pytest.mark.parametrize(
    ("band", "dice", "zone", "hp"),
    [("10+", [], "crates", 6), ("7-9", [2], "crates", 5), ("6-", [2, 2], "gate", 4)],
)
def test_stepping_away_is_under_fire(band, dice, zone, hp):
    step = f"{{do: step, band: {band}, dice: {dice}, expect: {{ann.zone: {zone}, ann.hp: {hp}}}}}"
    fight("thug", "gate", f"[{step}]")


def test_one_step_a_turn_and_it_leaves_the_action():
    fight(
        "dummy",
        "shed",
        """
        - {do: end_turn, by: bob}
        - {not_offered: deal_damage}
        - {do: step, not_offered: step, offered: deal_damage, expect: {round: 1}}
        """,
    )


def test_help_needs_close_range_and_is_once_a_round():
    fight(
        "dummy",
        "shed",
        """
        - {do: step, by: ann}
        - {do: deal_damage, by: ann, dice: [3, 3]}
        - {do: help, dice: [5, 5, 1, 1]}
        - do: end_turn
        - {do: deal_damage, by: ann, dice: [3, 3], offered: help}
        - do: end_turn
        - {do: step, by: ann, target: shed}
        - {do: deal_damage, by: ann, dice: [3, 3], offered: end_turn}
        """,
    )


def test_an_enemy_quits_and_a_won_fight_stays_won():
    fight(
        "coward",
        "gate",
        """
        - {do: deal_damage, band: 10+, dice: [6, 2], sees: Quiet.}
        - expect: {foe.yielded: true, foe.dead: false, won(yard): true, round: 0}
        - do: flee
        - {do: back, not_offered: deal_damage, expect: {alarm: 10}}
        """,
    )


def test_enemies_keep_their_state_when_the_team_returns():
    fight(
        "thug",
        "crates",
        """
        - {do: deal_damage, band: 7-9, dice: [6, 2]}
        - do: flee
        - {do: back, expect: {foe.hp: 4, foe.zone: gate, round: 1}}
        """,
    )


def test_reinforcements_spawn_and_removal():
    fight(
        "dummy",
        "gate",
        """
        - {do: shout, expect: {backup.here: false}}
        - {do: summon, expect: {backup.here: true, backup.zone: shed, extra.zone: gate}}
        - {do: scare, expect: {foe.fled: true, won(yard): false}}
        """,
    )


def test_the_dying_last_until_the_end_of_the_next_round():
    fight(
        "dummy",
        "shed",
        """
        - {do: drop, dice: [6, 6, 6]}
        - {do: end_turn, expect: {ann.dying: true, round: 2}}
        - {do: end_turn, expect: {ann.dead: true}}
        """,
    )


def test_winning_or_fleeing_brings_the_rescue_at_once():
    for leave in ("scare", "flee"):
        steps = f"[{{do: drop, dice: [6, 6, 6]}}, {{do: {leave}, offered: [heal, decline]}}]"
        fight("dummy", "shed", steps)


def test_a_healer_must_be_in_the_patients_zone():
    fight(
        "dummy",
        "shed",
        "[{do: drop, dice: [2, 2, 2], offered: heal}, {do: step, by: bob, not_offered: heal}]",
    )


def test_with_nobody_able_the_team_is_wiped_out():
    fight(
        "dummy",
        "shed",
        """
        - do: call
        - {do: drop, dice: [6, 6, 6]}
        - {do: drop, dice: [6, 6, 6], expect: {ending: wiped_out, bob.dead: true, kid.hp: 6}}
        """,
    )


def test_only_a_wound_stops_the_alarm():
    fight(
        "lookout",
        "gate",
        "[{do: deal_damage, band: 10+, dice: [1, 1]}, {do: end_turn, expect: {alarm: 1}}]",
    )
    fight(
        "lookout",
        "gate",
        "[{do: deal_damage, band: 10+, dice: [1, 2]}, {do: end_turn, expect: {alarm: 0}}]",
    )


def test_a_grenade_falls_on_the_zone_that_it_showed():
    fight(
        "bomber",
        "crates",
        """
        - {do: step, by: ann}
        - {do: end_turn, by: ann}
        - {do: end_turn, band: 6-, dice: [2, 2], expect: {ann.hp: 6, bob.hp: 4}}
        """,
    )


def test_a_hunter_goes_for_the_civilian_who_gets_no_roll():
    fight(
        "hunter",
        "gate",
        """
        - do: call
        - {do: end_turn, band: 10+}
        - do: end_turn
        - {do: end_turn, band: 10+}
        - do: end_turn
        - {do: end_turn, dice: [2, 2], expect: {kid.hp: 4}}
        """,
    )


def test_mind_control_is_when_hinder_is_offered():
    fight(
        "psychic",
        "shed",
        """
        - do: end_turn
        - {do: end_turn, band: 6-, dice: [4, 4], offered: [hinder, no_help]}
        - {do: hinder, dice: [5, 5], expect: {bob.hp: 6, "bond(ann, bob)": -1}}
        """,
    )
    fight(
        "psychic",
        "shed",
        """
        - do: end_turn
        - {do: end_turn, band: [7-9, 10+], offered: [black_out, lash_out]}
        - {do: lash_out, dice: [2, 2], expect: {bob.hp: 4, "bond(bob, ann)": -1}}
        """,
    )


def test_reading_a_fight_is_true_gives_one_and_is_once_a_scene():
    fight(
        "gunman",
        "gate",
        """
        - {do: summon, by: bob}
        - {do: read_situation, band: [10+, 10+]}
        - {do: threat, sees: Gunman hits hardest}
        - {do: way, sees: Crates}
        - {do: watch_out, sees: Gunman aims at Ann}
        - {do: end_turn, by: bob, not_offered: read_situation}
        - {do: deal_damage, target: foe, dice: [4, 5, 2, 2], expect: {ann.hp: 6, foe.hp: 4}}
        """,
    )


STREET = """
    title: Street
    team: [jess, tom]
    characters: {jess: {stats: {danger: 2}, items: [bomb, pistol]}, tom: {}}
    items: {bomb: {damage: 2d6, tags: area}, pistol: {damage: 2d6, tags: ap(3)}}
    enemies: {boss: {hp: 1}}
    squads:
      steel: {OURS, damage: 2d6, armour: 1, leader: jess}
      bandits: {THEIRS, damage: 2d6}
    scenes:
      street:
        fight:
          zones: [square, street, alley]
          enemies: {jose: {kind: boss, zone: JOSE}}
          squads: {steel: square, bandits: street}
        actions:
          scatter: {label: Scatter, split: {bandits: 3}}
          rubble: {label: Rubble, who: bandits, damage: 1d6}
"""
LED = "untrained: 60, leader: jose"


def street(steps, ours="specialists: 10", theirs=LED, jose="street"):
    play(STREET.replace("OURS", ours).replace("THEIRS", theirs).replace("JOSE", jose), steps)


@pytest.mark.parametrize(
    ("people", "size"),
    [
        ("specialists: 9", 0),
        ("specialists: 10", 1),
        ("untrained: 14", 0),
        ("untrained: 15", 1),
        ("specialists: 10, untrained: 15", 2),
        ("untrained: 59", 2),
        ("specialists: 40", 3),
    ],
)
def test_squad_sizes(people, size):
    street(f"[expect: {{steel.size: {size}}}]", ours=people)


def test_the_books_second_example_the_squad_takes_the_damage_for_its_leader():
    street(
        """
        - {do: deal_damage, target: bandits, with: steel, dice: [2, 3, 2, 3, 6, 2]}
        - expect: {bandits.losses: 2, steel.losses: 2, jess.hp: 6}
        """,
        theirs="untrained: 15, leader: jose",
    )


def test_the_books_fourth_example_a_large_squad_splits_into_three_small_ones():
    street(
        """
        - {do: rubble, dice: [2], expect: {bandits.size: 3}}
        - {do: scatter, band: 10+, expect: {bandits.size: 1, bandits.losses: 1}}
        - {do: deal_damage, target: bandits_2, with: steel, band: 10+, dice: [2, 2]}
        - sees: "breaks and scatters: Bandits 2"
        """
    )


def test_area_cancels_the_size_reduction_and_ap_does_not():
    attack = "{{do: deal_damage, target: bandits, with: {}, band: 10+, dice: {}, expect: {}}}"
    street(f"[{attack.format('pistol', [6, 2], '{bandits.losses: 0}')}]")
    street(f"[{attack.format('bomb', [6, 2, 1, 1], '{bandits.losses: 3}')}]")


@pytest.mark.parametrize(
    ("theirs", "jose", "breaks_at"),
    [
        (LED, "street", 4),
        (LED + ", leadership: poor", "street", 3),
        (LED, "alley", 3),
        (LED + ", leadership: poor", "alley", 2),
        ("untrained: 60", "street", 1),
    ],
)
def test_breaking_points(theirs, jose, breaks_at):
    text = STREET.replace("OURS", "specialists: 10").replace("THEIRS", theirs).replace("JOSE", jose)
    game = Game(mission_from_text(text), 1)
    bandits = game.table.cast["bandits"]
    wound(game.table, bandits, breaks_at - 1)
    assert not game.evaluate("bandits.broken")
    wound(game.table, bandits, 1)
    assert game.evaluate("bandits.broken")


def test_a_battered_squad_breaks_when_its_leader_falls():
    street(
        """
        - {do: rubble, by: tom, dice: [2]}
        - {do: deal_damage, target: jose, with: pistol, band: 10+, dice: [2, 2]}
        - expect: {bandits.broken: true, won(street): true}
        """
    )


def test_a_squad_attacks_once_a_round():
    mission = STREET.replace("OURS", "untrained: 30").replace("leader: jess", "friendly: true")
    play(
        mission.replace("THEIRS", LED).replace("JOSE", "street"),
        """
        - {do: deal_damage, by: jess, target: bandits, with: steel, band: 10+, dice: [1, 1]}
        - not_offered: deal_damage
        """,
    )


def test_a_teammate_can_order_a_part_that_has_split_off():
    street(
        """
        - {do: split, parts: 3, expect: {steel.size: 1}}
        - {do: deal_damage, by: tom, target: bandits, with: steel_2, band: 10+, dice: [6, 2]}
        - expect: {bandits.losses: 1}
        """,
        ours="specialists: 40",
    )
