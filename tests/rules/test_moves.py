"""The rules outside fights."""

from collections import Counter

import pytest

from playing import play
from tftd.engine.rules.dice import Dice
from tftd.engine.rules.moves import Band
from tftd.engine.rules.people import Character
from tftd.engine.rules.rolls import can_teach, teach
from tftd.engine.rules.table import Table

ROOM = """
    title: Room
    team: [ann, bob]
    characters:
      ann: {stats: {agility: 1, mind: 2}, items: [vest], bonds: {bob: 3}, xp: 3}
      bob: {items: [kit], bonds: {ann: 1}}
    items: {kit: {stock: 6}, vest: {armour: 1}, plate: {armour: 2}}
    vars: {band: none}
    scenes:
      room:
        actions:
          jump: &jump
            label: Jump
            move: act_under_fire
            10+: {set: {band: full}}
            7-9: {set: {band: partial}}
            6-: {set: {band: miss}}
          think: {<<: *jump, move: gather_information, once: false}
          fall: {label: Fall, damage: 3d6}
          spike: {label: Spike, damage: {dice: 3d6, tags: [ap(1)]}}
          acid: {label: Acid, damage: {dice: 4d6, armour: false, bleed: false}}
          gore: {label: Gore, damage: {dice: 2d6, tags: messy}}
          sting: {label: Sting, apply: poison(3)}
          stun: {label: Stun, apply: shock(2)}
          ignite: {label: Ignite, apply: incendiary}
          quarrel: {label: Quarrel, bond: {ann: -5}}
          wait: {label: Wait, text: Time passes.}
          again: {label: Again, goto: room}
"""


@pytest.mark.parametrize(
    ("dice", "band"), [([1, 4], "miss"), ([3, 3], "partial"), ([4, 4], "partial"), ([4, 5], "full")]
)
def test_the_band_is_judged_on_the_total(dice, band):
    xp = 4 if band == "miss" else 3
    play(ROOM, f"[{{do: jump, dice: {dice}}}, expect: {{band: {band}, ann.xp: {xp}}}]")


def test_the_fifth_xp_is_a_level():
    play(ROOM, "[{do: jump, band: 6-}, {do: jump, band: 6-}, expect: {ann.level: 2, ann.xp: 0}]")


def test_help_is_offered_on_six_and_nine_only():
    play(
        ROOM,
        """
        - {do: jump, dice: [2, 3], offered: [help, no_help]}
        - {do: jump, dice: [4, 4], offered: help}
        - {do: jump, dice: [3, 4], offered: jump}
        - {do: jump, dice: [2, 2], offered: jump}
        """,
    )


def test_help_lifts_the_band_saves_no_xp_and_is_once_a_scene():
    play(
        ROOM,
        """
        - {do: jump, dice: [2, 3]}
        - {do: help, dice: [4, 5]}
        - expect: {band: partial, "bond(ann, bob)": 1, ann.xp: 4}  # the bond peaked; no miss
        - {do: jump, dice: [2, 3], offered: jump}
        - do: again
        - {do: jump, dice: [4, 4]}
        - {do: help, dice: [4, 5], expect: {band: full, "bond(ann, bob)": 1}}
        """,
    )


@pytest.mark.parametrize(("dice", "band", "xp"), [([4, 4], "partial", 0), ([2, 3], "miss", 1)])
def test_a_helper_below_ten_is_exposed_for_one_roll(dice, band, xp):
    play(
        ROOM,
        f"""
        - {{do: jump, dice: [2, 3]}}
        - {{do: help, dice: {dice}, offered: jump, expect: {{band: {band}, bob.xp: {xp}}}}}
        - {{do: jump, by: bob, dice: [3, 4], expect: {{band: miss}}}}
        - {{do: jump, by: bob, dice: [3, 4], expect: {{band: partial}}}}
        """,
    )


def test_a_bond_at_minus_four_resets_and_gives_xp():
    play(ROOM, '[{do: quarrel, by: bob, expect: {"bond(bob, ann)": -1, bob.xp: 1}}]')


@pytest.mark.parametrize(
    ("action", "dice", "hp", "bleeding"),
    [
        ("fall", [1, 1, 1], 6, False),
        ("fall", [2, 5, 3], 4, False),
        ("fall", [6, 1, 1], 5, False),
        ("fall", [6, 2, 1], 4, True),
        ("spike", [6, 1, 1], 4, True),
        ("acid", [6, 2, 1, 1], 3, False),
        ("gore", [2, 2], 5, True),
        ("gore", [2, 1], 6, False),
    ],
)
def test_damage_armour_and_the_start_of_bleeding(action, dice, hp, bleeding):
    play(
        ROOM,
        f"[{{do: {action}, dice: {dice}, expect: {{ann.hp: {hp}, ann.bleeding: {bleeding}}}}}]",
    )


def test_only_the_best_armour_counts():
    play(ROOM, "[{do: fall, dice: [2, 2, 2], expect: {ann.hp: 5}}]", "give: plate")


def test_two_hp_is_badly_hurt_and_three_is_not():
    play(
        ROOM,
        """
        - {do: acid, dice: [2, 2, 2, 1]}
        - {do: jump, dice: [3, 3], expect: {band: partial}}
        - {do: acid, dice: [2, 1, 1, 1]}
        - {do: jump, dice: [3, 3], expect: {band: miss}}
        """,
    )


def test_zero_is_dying_and_below_is_dead():
    play(ROOM, "[{do: acid, dice: [6, 6, 6, 2], expect: {ann.hp: -1, ann.dead: true}}]")
    play(
        ROOM,
        """
        - {do: acid, dice: [6, 6, 6, 1], offered: [heal, decline], expect: {ann.dying: true}}
        - {do: decline, expect: {ann.dead: true, actor: bob}}
        """,
    )


def test_a_fallen_teammates_kit_can_save_them():
    play(
        ROOM,
        """
        - {do: acid, by: bob, dice: [6, 6, 6, 1]}
        - {do: heal, by: ann, stock: 2, dice: [4, 4]}
        - expect: {bob.hp: 1, stock(bob): 4, "bond(bob, ann)": 2}
        """,
    )


def test_a_missed_heal_costs_an_hp_and_kills_the_dying():
    play(
        ROOM,
        """
        - {do: acid, dice: [6, 6, 6, 1]}
        - {do: heal, stock: 1, band: 6-, expect: {ann.dead: true, bob.xp: 1, stock(bob): 5}}
        - not_offered: heal
        """,
    )


HURT = "- {do: acid, dice: [6, 1, 1, 1]}\n"


@pytest.mark.parametrize(
    ("die", "seen"), [(1, "week in bed"), (2, "black out"), (3, "fever"), (4, "shock"), (5, "more")]
)
def test_the_d6_picks_the_complication(die, seen):
    step = (
        f"- {{do: heal, stock: 1, band: 7-9, dice: [{die}], sees: {seen}, expect: {{ann.hp: 5}}}}"
    )
    play(ROOM, HURT + step)


def test_a_complication_that_cannot_apply_passes_on_and_six_lets_the_player_pick():
    play(
        ROOM,
        HURT
        + """- {do: heal, stock: 3, band: 7-9, dice: [6], offered: [bed_rest, fever, stock]}
- {do: stock, expect: {stock(bob): 2}}
- {do: heal, stock: 2, band: 7-9, dice: [5], sees: week in bed}""",
    )


def test_fever_lasts_this_scene_and_the_next_two():
    play(
        ROOM,
        HURT
        + """- {do: heal, stock: 1, band: 7-9, dice: [3]}
- {do: jump, dice: [3, 3], expect: {band: partial}}
- do: again
- do: again
- {do: think, dice: [2, 3], expect: {band: miss}}
- do: again
- {do: think, dice: [2, 3], expect: {band: partial}}""",
    )


def test_blackouts_roll_as_each_scene_starts():
    play(
        ROOM,
        HURT
        + """- {do: heal, stock: 1, band: 7-9, dice: [2]}
- {do: again, dice: [2]}
- {do: again, dice: [1], sees: in shock}
- {do: wait, band: 6-, sees: loses the turn}
- {do: wait, sees: Time passes.}""",
    )


def test_in_shock_everything_is_under_fire():
    play(
        ROOM,
        """
        - do: stun
        - {do: jump, dice: [3, 3, 3, 3], expect: {band: miss}}
        - {do: jump, dice: [5, 5, 3, 3], expect: {band: partial}}
        - {do: jump, dice: [5, 5], expect: {band: full}}
        """,
    )


def test_outside_a_fight_each_action_is_a_turn_for_everyone():
    play(
        ROOM,
        """
        - {do: sting, dice: [2], expect: {ann.hp: 5}}
        - {do: wait, by: bob, dice: [2], expect: {ann.hp: 4}}
        - {do: heal, stock: 1, band: 10+, expect: {ann.hp: 5, ann.poisoned: false}}
        - {do: ignite, dice: [6], expect: {ann.hp: 3, ann.bleeding: false}}
        - {do: put_out, by: bob, band: 6-, dice: [1]}
        - {do: put_out, by: bob, band: 10+, expect: {ann.burning: false}}
        """,
    )


def test_gear_can_be_passed_and_salvaged():
    play(
        ROOM,
        """
        - {do: pass, by: ann, with: vest, target: bob, expect: {"has(bob, vest)": true}}
        - {do: acid, by: bob, dice: [6, 6, 6, 6], expect: {has(kit): true}}
        - {do: salvage, with: kit, expect: {stock(ann): 6}}
        """,
    )


@pytest.mark.parametrize(
    ("band", "teacher_xp", "pupil_xp"), [("10+", 2, 1), ("7-9", 1, 1), ("6-", 1, 0)]
)
def test_teaching(band, teacher_xp, pupil_xp):
    teacher, pupil = Character("a", "A", xp=2), Character("b", "B")
    assert can_teach(teacher, pupil)
    assert not can_teach(teacher, Character("c", "C", level=2))
    assert not can_teach(Character("d", "D", level=2), pupil)
    table = Table(Dice(None), [teacher, pupil])
    table.dice.bands.append(Band(band))
    assert list(teach(table, teacher, pupil)) == []
    assert (teacher.xp, pupil.xp) == (teacher_xp, pupil_xp)


def test_the_dice_are_fair_and_depend_only_on_seed_and_count():
    faces = Dice(7).roll(36_000)
    pairs = Counter(zip(faces[::2], faces[1::2], strict=True))
    assert len(pairs) == 36
    assert all(420 < count < 580 for count in pairs.values())
    assert Dice(7, count=100).roll(5) == faces[100:105]
    firsts = Counter(Dice(seed).roll(1) for seed in range(6000))
    assert all(880 < count < 1120 for count in firsts.values())
