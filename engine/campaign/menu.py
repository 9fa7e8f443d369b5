"""The base's orders as pages of numbered rows, for the TUI and plain mode alike."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from tftd.engine.campaign import recruits, stores, training, views
from tftd.engine.campaign.base import LAUNCH, Base, Do, Order
from tftd.engine.campaign.duty import hp_on_duty
from tftd.engine.campaign.state import Member
from tftd.engine.language import _, ngettext
from tftd.engine.narration.status import gear
from tftd.engine.rules.gear import Item
from tftd.engine.rules.moves import STARTING_SPREAD, STAT_NAMES, Band, Stat
from tftd.engine.rules.odds import move_odds
from tftd.engine.rules.people import BADLY_HURT


class Room(StrEnum):
    MAIN = "main"
    TEAM = "team"
    GEAR = "gear"
    LOCKER = "locker"
    MOVES = "moves"
    PICK = "pick"
    TEACH = "teach"
    RECRUIT = "recruit"
    STATS = "stats"
    MEMORIAL = "memorial"


class Where(NamedTuple):
    """A page of the menu."""

    room: Room = Room.MAIN
    subject: str = ""
    """A character, or a recruit's class."""
    stats: tuple[Stat, ...] = ()
    """Those of a recruit that have been placed, best first."""


MAIN = Where()


@dataclass(slots=True)
class Row:
    """It gives an order or leads to a page. With neither, `text` says why it cannot be taken."""

    id: str
    label: str
    brief: str = ""
    text: str = ""
    order: Order | None = None
    leads_to: Where | None = None
    who: str = ""
    """Whose sheet would help with the choice."""
    odds: dict[Band, Fraction] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    asks_name: bool = False
    """Ask for the order's `name` first."""


@dataclass(slots=True)
class Page:
    where: Where
    prompt: str
    rows: list[Row]

    @property
    def back(self) -> Where | None:
        room, subject, stats = self.where
        if room is Room.STATS and stats:
            return Where(room, subject, stats[:-1])
        above = {Room.LOCKER: Room.GEAR, Room.STATS: Room.RECRUIT}
        return None if room is Room.MAIN else Where(above.get(room, Room.MAIN))


def page(base: Base, where: Where = MAIN) -> Page:
    """That page, or the main one if there is nothing left to do on it."""
    menu = _Menu(base, where)
    if base.over:
        return Page(MAIN, "", [])
    person = base.state.roster.get(where.subject)
    if where.room in (Room.LOCKER, Room.PICK) and (person is None or person.who.dead):
        return page(base)
    prompt, rows = _PAGES[where.room](menu)
    if rows or where.room in (Room.MAIN, Room.MEMORIAL):
        return Page(where, prompt, rows)
    return page(base, Where(Room.MOVES) if where.room is Room.PICK else MAIN)


def after(order: Order, where: Where) -> Where:
    """The page to show once an order has been given."""
    return MAIN if order.do in (Do.RECRUIT, Do.TEACH, Do.ROLL, Do.LAUNCH) else where


_Listing = tuple[str, list[Row]]


class _Menu:
    def __init__(self, base: Base, where: Where) -> None:
        self.base, self.state, self.where = base, base.state, where
        self.translate = base.narrator.translate
        self.legal = base.orders()

    def name(self, member: Member) -> str:
        return self.base.narrator.name(member.who)

    def names(self, members: list[Member]) -> str:
        return ", ".join(map(self.name, members))

    def can(self, do: Do) -> bool:
        return any(order.do is do for order in self.legal)

    def learners(self) -> list[Member]:
        return [one for one in self.state.living if training.next_pick(self.state, one)[1]]

    def main(self) -> _Listing:
        return _("What are your orders?"), [*self._going_out(), *self._at_home()]

    def _going_out(self) -> Iterator[Row]:
        state, chapter = self.state, self.base.chapter
        if state.team:
            title = self.translate(chapter.mission.title)
            label = _("Launch: {title}").format(title=title)
            text = _("The team's gear is repaired and refilled as it leaves.")
            warnings = list(self._launch_warnings())
            yield Row(Do.LAUNCH, label, self.names(state.going), text, LAUNCH, warnings=warnings)
        if len(state.living) < chapter.team_size:
            calling = self.base.campaign.library.classes[recruits.scarcest_class(state)]
            name = self.translate(recruits.volunteer_name(state))
            brief = f"{name}, {self.translate(calling.name)}"
            text = _("The roster is short. A volunteer joins the team at once, with gear.")
            order = Order(Do.RECRUIT, what=calling.id)
            yield Row("volunteer", _("Sign on a volunteer"), brief, text, order)
        if state.living:
            brief = _("{count} of {most}").format(count=len(state.team), most=chapter.team_size)
            text = _("Whoever stays behind goes on resting.")
            yield Row(Room.TEAM, _("Pick the team"), brief, text, leads_to=Where(Room.TEAM))
            brief = _("in the stores: {count}").format(count=len(state.stores))
            text = _("Each can carry {most} things.").format(most=stores.MOST_CARRIED)
            yield Row(Room.GEAR, _("Hand out gear"), brief, text, leads_to=Where(Room.GEAR))

    def _launch_warnings(self) -> Iterator[str]:
        chapter = self.base.chapter
        for member in self.state.going:
            name, hp = self.name(member), hp_on_duty(member, chapter)
            if member.rest:
                yield _("{who} should be in bed, and starts at {hp} HP.").format(who=name, hp=hp)
            elif hp <= BADLY_HURT:
                yield _("{who} is badly hurt: -1 on every move.").format(who=name)
            if not any(item.kind.damage for item in member.who.items):
                yield _("{who} has no weapon.").format(who=name)
        if learners := [one for one in self.learners() if one.id in self.state.team]:
            yield _("A new move is waiting for: {names}.").format(names=self.names(learners))
        if len(self.state.team) < chapter.team_size:
            yield _("There is room for more on the team.")

    def _at_home(self) -> Iterator[Row]:
        state = self.state
        if learners := self.learners():
            label, text = _("Take level-up moves"), _("Each new level brings one move.")
            yield Row(Room.MOVES, label, self.names(learners), text, leads_to=Where(Room.MOVES))
        if self.can(Do.TEACH):
            text = _("Each can teach or be taught once, until they have been on a mission.")
            yield Row(Room.TEACH, _("Teach"), "", text, leads_to=Where(Room.TEACH))
        if not all(member.fit for member in state.living):
            yield self._waiting()
        if self.can(Do.REFIT):
            worn = (item.name for item in stores.all_gear(state) if stores.needs_work(item))
            brief = ", ".join(map(self.translate, dict.fromkeys(worn)))
            text = _("It costs nothing, and takes no time.")
            yield Row(Do.REFIT, _("Repair and refill"), brief, text, Order(Do.REFIT))
        if self.can(Do.RECRUIT):
            text = _("Choose a class, spread the stats and give a name.")
            yield Row(Room.RECRUIT, _("Create a recruit"), "", text, leads_to=Where(Room.RECRUIT))
        label, memorial = _("See the memorial"), Where(Room.MEMORIAL)
        yield Row(Room.MEMORIAL, label, self.names(state.fallen), leads_to=memorial)

    def _waiting(self) -> Row:
        label, days = _("Wait a day"), self.base.days_to_spare
        if not self.state.spare_days:
            return Row(Do.WAIT, label, text=_("The campaign has no spare days left."))
        if not days:
            return Row(Do.WAIT, label, text=_("This mission cannot be put off any longer."))
        brief = ngettext("it can wait {count} day", "it can wait {count} days", days)
        text = _("Everyone regains 1 HP. Spare days left for the whole campaign: {count}.")
        text = text.format(count=self.state.spare_days)
        return Row(Do.WAIT, label, brief.format(count=days), text, Order(Do.WAIT))

    def team(self) -> _Listing:
        rows = []
        for member in self.state.living:
            going = member.id in self.state.team
            label = _("Stand down: {who}") if going else _("Send: {who}")
            row = self._about(member, label.format(who=self.name(member)))
            order = Order(Do.BENCH if going else Do.SEND, member.id)
            if order in self.legal:
                row.order = order
            else:
                row.text = _("The team is full. Stand someone down first.")
            rows.append(row)
        prompt = _("Who goes? The team has {count} of {most}.")
        return prompt.format(count=len(self.state.team), most=self.base.chapter.team_size), rows

    def _about(self, member: Member, label: str) -> Row:
        brief, text = views.fitness(self.base, member), views.stats_line(member.who)
        return Row(member.id, label, brief, text, who=member.id)

    def gear(self) -> _Listing:
        rows = []
        for member in sorted(self.state.living, key=lambda one: one.id not in self.state.team):
            row = self._about(member, self.name(member))
            row.brief = ", ".join(self.translate(item.name) for item in member.who.items)
            row.leads_to = Where(Room.LOCKER, member.id)
            rows.append(row)
        return _("Whose gear?"), rows

    def locker(self) -> _Listing:
        member = self.state.roster[self.where.subject]
        rows = [
            *self._items(member.who.items, Do.STOW, _("Hand in: {item}"), _("It is implanted.")),
            *self._items(
                sorted(self.state.stores, key=lambda item: self.translate(item.name)),
                Do.DRAW,
                _("Take: {item}"),
                _("No room. Hand something in first."),
            ),
        ]
        carried = sum(map(stores.can_part_with, member.who.items))
        prompt = _("{who} carries {count} of {most}.")
        return prompt.format(who=self.name(member), count=carried, most=stores.MOST_CARRIED), rows

    def _items(self, items: list[Item], do: Do, label: str, why_not: str) -> Iterator[Row]:
        who, counts = self.where.subject, Counter(item.id for item in items)
        for item in {item.id: item for item in items}.values():
            seen, order = gear(self.base.narrator, item), Order(do, who, item.id)
            name = seen.name if counts[item.id] == 1 else f"{seen.name} ×{counts[item.id]}"
            brief = ", ".join(filter(None, (seen.state, seen.brief, seen.tags)))
            row = Row(f"{do}_{item.id}", label.format(item=name), brief, why_not, who=who)
            if order in self.legal:
                row.order, row.text = order, seen.text
            yield row

    def moves(self) -> _Listing:
        rows = [self._about(member, self.name(member)) for member in self.learners()]
        for row in rows:
            row.leads_to = Where(Room.PICK, row.who)
        return _("Who takes a new move?"), rows

    def pick(self) -> _Listing:
        member = self.state.roster[self.where.subject]
        level, moves = training.next_pick(self.state, member)
        callings = {
            move.id: calling.name
            for calling in self.base.campaign.library.classes.values()
            for some in calling.moves.values()
            for move in some
        }
        rows = [
            Row(
                move.id,
                self.translate(move.name),
                self.translate(callings[move.id]),
                self.translate(move.text),
                Order(Do.LEARN, member.id, move.id),
                who=member.id,
            )
            for move in moves.values()
        ]
        prompt = _("{who} picks a move for level {level}.")
        return prompt.format(who=self.name(member), level=level), rows

    def teach(self) -> _Listing:
        text = _("On 7+ the pupil gains 1 XP. Below 10 the teacher loses 1 XP.")
        rows = []
        for teacher, pupil in training.lessons(self.state):
            modifier = training.lesson_modifier(self.state, teacher, pupil)
            label = _("{who} teaches. Pupil: {other}")
            label = label.format(who=self.name(teacher), other=self.name(pupil))
            brief = _("bond {modifier}").format(modifier=f"{modifier:+}")
            order, odds = Order(Do.TEACH, teacher.id, pupil.id), move_odds(modifier)
            rows.append(Row(f"{teacher.id}_{pupil.id}", label, brief, text, order, odds=odds))
        rows.sort(key=lambda row: row.odds[Band.MISS])
        return _("Who teaches whom?"), rows

    def recruit(self) -> _Listing:
        rows = [
            Row(
                calling.id,
                self.translate(calling.name),
                ", ".join(self.translate(kind.name) for kind in calling.items),
                self.translate(calling.text),
                leads_to=Where(Room.STATS, calling.id),
            )
            for calling in self.base.campaign.library.classes.values()
        ]
        return _("What class is the recruit?"), rows if self.can(Do.RECRUIT) else []

    def stats(self) -> _Listing:
        """One stat at a time, from the best down, with the class's usual spread for the rest."""
        _room, class_id, placed = self.where
        if not self.can(Do.RECRUIT):
            return "", []
        left = [stat for stat in recruits.usual_stats(self.state, class_id) if stat not in placed]
        order = Order(Do.RECRUIT, what=class_id, stats=(*placed, *left))
        spread = views.spread_line(dict(zip(order.stats, STARTING_SPREAD, strict=True)))
        rows = [Row("accept", _("Take this spread"), "", spread, order, asks_name=True)]
        if len(left) == 1:
            return _("Every stat is placed."), rows
        amount = f"{STARTING_SPREAD[len(placed)]:+}"
        for stat in left:
            label = _("Put {amount} in: {stat}").format(amount=amount, stat=_(STAT_NAMES[stat]))
            further = Where(Room.STATS, class_id, (*placed, stat))
            rows.append(Row(stat, label, text=spread, leads_to=further))
        return _("A recruit spreads +2, +1, +1, 0 and -1."), rows

    def memorial(self) -> _Listing:
        return _("The memorial"), []


_PAGES: dict[Room, Callable[[_Menu], _Listing]] = {
    Room.MAIN: _Menu.main,
    Room.TEAM: _Menu.team,
    Room.GEAR: _Menu.gear,
    Room.LOCKER: _Menu.locker,
    Room.MOVES: _Menu.moves,
    Room.PICK: _Menu.pick,
    Room.TEACH: _Menu.teach,
    Room.RECRUIT: _Menu.recruit,
    Room.STATS: _Menu.stats,
    Room.MEMORIAL: _Menu.memorial,
}
