"""What an outcome would do to these very people, which the plan knows only on average."""

from tftd.engine.authoring.bots import stakes
from tftd.engine.authoring.bots.drafting import Who, row_odds
from tftd.engine.authoring.bots.tactics import Tactics
from tftd.engine.mission import effects as fx
from tftd.engine.mission.expressions import ACTOR
from tftd.engine.play.state import GameState
from tftd.engine.rules.damage import Blow, aim
from tftd.engine.rules.people import Character, Combatant, Npc
from tftd.engine.rules.wounds import in_play

_UNPLANNED = 0.6
"""The plan has already counted some of the harm."""
_FINDING = 1.0


class Glance:
    def __init__(self, state: GameState, actor: Character, tactics: Tactics | None) -> None:
        self._state = state
        self._actor = actor
        self._tactics = tactics

    def worth(self, outcome: fx.Outcome, who: Who = ()) -> float:
        return sum([self._effect(effect, who) for effect in outcome])

    def _effect(self, effect: fx.Effect, who: Who) -> float:
        state = self._state
        match effect:
            case fx.Say() | fx.Goto():
                return 0.0
            case fx.Group():
                holds = state.holds(effect.condition, self._actor)
                return self.worth(effect.then if holds else effect.otherwise, effect.who or who)
            case fx.Run():
                return self.worth(state.mission.outcomes[effect.name], who)
            case fx.Choose():
                options = effect.options.values()
                offered = (one for one in options if state.holds(one.condition, self._actor))
                return max((self.worth(one.outcome, who) for one in offered), default=0.0)
            case fx.RollTable():
                rows = effect.rows
                return sum(row_odds(effect, row) * self.worth(row.outcome, who) for row in rows)
            case fx.Give() | fx.Take():
                kind = state.mission.items[effect.item]
                useful = kind.is_weapon or kind.stock or kind.armour or kind.tags
                return _FINDING * (1 + bool(useful)) * (1 if isinstance(effect, fx.Give) else -1)
            case fx.Damage() | fx.Heal() | fx.Bleed() | fx.Apply():
                return sum([self._touch(effect, one) for one in self._touched(who)])
        return 0.0

    def _touched(self, who: Who) -> list[Combatant]:
        table, touched = self._state.table, list[Combatant]()
        for name in who or (ACTOR,):
            if name in (fx.TEAM, fx.OTHERS):
                touched += [one for one in table.team if name == fx.TEAM or one is not self._actor]
            elif name == fx.ENEMIES:
                touched += table.fight.foes() if table.fight else []
            elif name == ACTOR:
                touched.append(self._actor)
            elif name in table.cast:
                touched.append(table.cast[name])
        return [one for one in touched if in_play(one)]

    def _touch(self, effect: fx.Effect, one: Combatant) -> float:
        if isinstance(effect, fx.Damage):
            blow = aim(self._state.table, None, effect.source, one)
            blow = blow._replace(armour=blow.armour * effect.armour, can_bleed=effect.bleed)
        elif isinstance(effect, fx.Apply):
            blow = Blow(0, tags={effect.tag.name: effect.tag})
        elif isinstance(one, Character):
            if isinstance(effect, fx.Heal):
                mended = stakes.loss_at(one.hp) - stakes.loss_at(one.hp + effect.amount)
                return mended + stakes.BLEEDING * one.bleeding
            stanches = isinstance(effect, fx.Bleed) and not effect.on
            return stakes.BLEEDING * one.bleeding if stanches else 0.0
        else:
            return 0.0
        if isinstance(one, Npc) and self._tactics and one in self._tactics.foes:
            return self._tactics.gain_of(blow, one)
        return -_UNPLANNED * stakes.hurt(one, blow)
