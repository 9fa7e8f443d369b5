"""What the action list offers, and where the player stands in it."""

from dataclasses import dataclass, field
from enum import Enum, auto

from tftd.engine.language import _
from tftd.engine.narration.menu import Habits, Menu, Row, menu
from tftd.engine.narration.offers import Offer, describe
from tftd.engine.rules.questions import ROLL_FOR_ME, Action, DiceRequest
from tftd.engine.rules.turns import is_ready
from tftd.engine.saving.session import Session

PAGE = 9
"""Rows to a page: one for each digit but 0, which turns the page."""


class Step(Enum):
    """What a row does that is no action of the game's."""

    TURN_PAGE = auto()
    DEBRIEF = auto()
    UNDO = auto()
    LEAVE = auto()


@dataclass(slots=True)
class Entry:
    digit: int
    label: str
    does: Action | Step | int | None
    """A number is the face of a real die; None is a locked row."""
    offer: Offer | None = None
    forms: list[Action] = field(default_factory=list)
    locked: str = ""
    is_chore: bool = False

    @property
    def stakes(self) -> list[str]:
        """What the player must have had the chance to read before taking it."""
        offer = self.offer
        return [one for one in offer.stakes if one not in offer.reminders] if offer else []

    @property
    def warnings(self) -> list[str]:
        return self.offer.warnings if self.offer else []


class Choices:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.habits = Habits()
        self.menu = Menu("", [], [])
        self.faces: list[int] = []
        """The real dice typed so far."""
        self.cursor = 0
        self._pages: list[list[Entry]] = [[]]
        self._page = 0

    @property
    def entries(self) -> list[Entry]:
        return self._pages[self._page]

    @property
    def current(self) -> Entry:
        return self.entries[self.cursor]

    @property
    def dice_wanted(self) -> int:
        question = self._session.game.question
        return question.number if isinstance(question, DiceRequest) else 0

    def renew(self, keep_place: bool = False) -> None:
        session, game = self._session, self._session.game
        self.menu = menu(game, session.narrator, self.habits)
        self.faces = self.faces if keep_place else []
        if game.over:
            self._pages = [[Entry(1, _("Read the debriefing"), Step.DEBRIEF)]]
        elif self.dice_wanted:
            self._pages = [self._dice_page()]
        elif game.stuck:
            ways = [(_("Undo"), Step.UNDO)] if session.can_undo else []
            ways.append((_("Leave the game"), Step.LEAVE))
            self._pages = [[Entry(digit, *way) for digit, way in enumerate(ways, 1)]]
        else:
            self._pages = self._paged()
        if keep_place and self._page < len(self._pages):
            self.cursor = min(self.cursor, len(self.entries) - 1)
        else:
            self._open(0)

    def _dice_page(self) -> list[Entry]:
        answer = Entry(0, _("Roll for me"), ROLL_FOR_ME)
        if len(self.faces) == self.dice_wanted:
            thrown = ROLL_FOR_ME._replace(faces=tuple(self.faces))
            answer = Entry(0, _("That is the roll (Enter)"), thrown)
        return [answer, *(Entry(face, "", face) for face in range(1, 7))]

    def type_dice(self, faces: list[int]) -> None:
        """One die too many pushes the first out, so that typing them again mends a slip."""
        if self.dice_wanted:
            self.faces = faces[-self.dice_wanted :]
            self._pages = [self._dice_page()]
            self._open(0)

    def _paged(self) -> list[list[Entry]]:
        pages = [
            [self._entry(digit, row, chores) for digit, row in enumerate(rows[at : at + PAGE], 1)]
            for rows, chores in ((self.menu.rows, False), (self.menu.chores, True))
            for at in range(0, len(rows), PAGE)
        ]
        if len(pages) > 1:
            for page, following in zip(pages, [*pages[1:], None], strict=True):
                label = _("Back") if following is None else _("More…")
                if following and following[0].is_chore and not page[0].is_chore:
                    label = _("Gear and chores…")
                page.append(Entry(0, label, Step.TURN_PAGE))
        return pages

    def _entry(self, digit: int, row: Row, is_chore: bool) -> Entry:
        forms, acting = row.variants, self.menu.acting
        if acting:
            forms = [form for form in forms if form.by == acting.id] or forms
        if not forms:
            return Entry(digit, row.label, None, locked=row.locked)
        entry = Entry(digit, row.label, row.variants[0], row.offer, forms, is_chore=is_chore)
        if entry.does != forms[0]:
            self._fill(entry, forms[0])
        return entry

    def _fill(self, entry: Entry, form: Action) -> None:
        entry.offer = describe(self._session.game, self._session.narrator, form)
        entry.label, entry.does = entry.offer.label, form

    def _open(self, page: int) -> None:
        self._page = page
        open_rows = (index for index, entry in enumerate(self.entries) if entry.does is not None)
        self.cursor = next(open_rows, 0)

    def turn_page(self) -> None:
        self._open((self._page + 1) % len(self._pages))

    def move(self, rows: int) -> None:
        self.cursor = (self.cursor + rows) % len(self.entries)

    def vary(self, steps: int) -> None:
        entry = self.current
        if isinstance(entry.does, Action) and len(entry.forms) > 1:
            self.choose_form((entry.forms.index(entry.does) + steps) % len(entry.forms))

    def choose_form(self, index: int) -> None:
        self._fill(self.current, self.current.forms[index])

    def actors(self) -> list[str]:
        """Who could act in place of the one who is down to."""
        game = self._session.game
        if self.menu.acting:
            return [who.id for who in game.table.team if is_ready(game.table, who)]
        able = {form.by for form in self.current.forms}
        return [who.id for who in game.table.team if who.id in able]

    @property
    def actor(self) -> str | None:
        if self.menu.acting:
            return self.menu.acting.id
        offer = self.current.offer
        return offer.action.by if offer and offer.who else None

    def next_actor(self, steps: int) -> None:
        actors, offer = self.actors(), self.current.offer
        now = self.actor or (offer.action.by if offer else None)
        if len(actors) > 1 and now in actors:
            self.ask_for(actors[(actors.index(now) + steps) % len(actors)])

    def ask_for(self, actor: str) -> None:
        self.habits.actor = actor
        self.renew(keep_place=self.menu.acting is None)

    def aim_at(self, target: str) -> None:
        self.habits.target = target
        self.renew()
