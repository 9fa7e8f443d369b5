"""A campaign as a person plays it: the base and each mission, in one save.

At base, `take` orders. After a launch `mission` holds an ordinary Session, which autosaves the
whole campaign; when its game is over, call `come_home`. `undo` replaces `base`, so never keep it.
"""

from dataclasses import asdict
from pathlib import Path

from tftd.engine.campaign import duty
from tftd.engine.campaign.base import Base, Do, Order
from tftd.engine.campaign.loader import load_campaign
from tftd.engine.campaign.model import Campaign
from tftd.engine.campaign.snapshots import base_from_json, state_to_json
from tftd.engine.language import _
from tftd.engine.narration.phrases import Line
from tftd.engine.play.game import new_seed
from tftd.engine.rules.dice import Dice
from tftd.engine.saving import shelf
from tftd.engine.saving.autosave import Autosaving
from tftd.engine.saving.documents import Origin
from tftd.engine.saving.files import CAMPAIGN, Contents, SaveError, SaveFile, Summary, damaged
from tftd.engine.saving.records import Json, Mangled, Record
from tftd.engine.saving.session import CannotUndo, Crash, Owner, Session

STEPS_KEPT = 100
STEPS_SAVED = 10


def _open(origin: Origin) -> Campaign:
    if_gone = _(
        "This save is of '{title}', which is no longer at {path}. If it has moved, "
        "open the save with: tftd play CAMPAIGN --save FILE"
    )
    return origin.load(load_campaign, if_gone)


class CampaignSession(Autosaving):
    """Make one with `start` or `load`."""

    def __init__(self, base: Base, file: SaveFile, ironman: bool) -> None:
        super().__init__(file, ironman)
        self.base = base
        self.campaign = base.campaign
        self.mission: Session | None = None
        self._origin = Origin.of(base.campaign.library)
        self._earlier: list[Json] = []
        """The base before each order of this stay, for undo."""

    @classmethod
    def start(
        cls,
        campaign: Campaign,
        seed: int | None = None,
        *,
        real_dice: bool = False,
        ironman: bool = False,
        file: SaveFile | None = None,
    ) -> "CampaignSession":
        dice = Dice(new_seed() if seed is None else seed, by_hand=real_dice)
        return cls(Base.new(campaign, dice), file or shelf.new_autosave(campaign.id), ironman)

    @classmethod
    def load(cls, path: Path, campaign: Campaign | None = None) -> "CampaignSession":
        """As `Session.load`: from a menu, give no campaign. Raises SaveError."""
        file = SaveFile(path)
        contents = file.read().contents
        if contents.kind != CAMPAIGN:
            message = _("The save {path} is of '{title}', which is not a campaign.")
            raise SaveError(message.format(path=path, title=contents.summary.title))
        if campaign is None:
            file = shelf.autosave_after(file, contents.summary.title)
        try:
            record = Record(contents.document, "game")
            record.only("campaign", "ironman", "base", "earlier", "mission")
            origin = Origin.from_json(record.record("campaign"))
            if campaign and not origin.fits(campaign.library):
                message = _(
                    "The save {path} is of another campaign, '{title}'. It has been left as it is."
                )
                raise SaveError(message.format(path=path, title=origin.title))
            return cls._resume(record, campaign or _open(origin), file)
        except Mangled as mangled:
            raise damaged(path, mangled) from mangled

    @classmethod
    def _resume(cls, record: Record, campaign: Campaign, file: SaveFile) -> "CampaignSession":
        base, notices, same_mission = base_from_json(record.record("base"), campaign)
        session = cls(base, file, record.flag("ironman"))
        session.notices, session._unsaved = notices, False
        if same_mission:
            session._earlier = [one.data for one in record.records("earlier")]
        if same_mission and record.has("mission"):
            document, mission = record.record("mission").data, base.chapter.mission
            session.mission = Session.restore(document, mission, file, session._owner())
        session._keep_original_if_edited()
        return session

    def _owner(self) -> Owner:
        return Owner(self._wrap, [self.campaign.library, *self.campaign.missions])

    def take(self, order: Order) -> list[Line]:
        """Carry it out and autosave. Raises IllegalAction, BadName or Crash."""
        assert self.mission is None
        before = state_to_json(self.base.state)
        lines = self.base.take(order)
        if order.do is Do.LAUNCH:
            self.begin_mission()
        if order.do is not Do.ROLL:
            self._earlier = [*self._earlier[1 - STEPS_KEPT :], before]
        self._changed()
        return lines

    def begin_mission(self) -> Session:
        """For when the base has taken a launch."""
        state, chapter = self.base.state, self.base.chapter
        self.mission = Session.start(
            chapter.mission,
            duty.mission_seed(state, chapter),
            setup=duty.setup_for(state, chapter),
            real_dice=state.dice.by_hand,
            ironman=self.ironman,
            file=self.file,
            owner=self._owner(),
        )
        return self.mission

    def come_home(self) -> None:
        """For when the mission's game is over. There is no undoing it after this."""
        assert self.mission is not None
        self.base.come_home(self.mission.game)
        self.mission, self._earlier = None, []
        self._changed()

    def crash(self, error: Exception) -> Crash:
        """For an unexpected error. At base, the last autosave holds the last good state."""
        if self.mission:
            return self.mission.crash(error)
        apology = _("Something went wrong inside tftd: {error}").format(error=repr(error))
        saved = _("Your game is saved at {path}.").format(path=self.file.path)
        return Crash(
            f"{apology}\n{self.save_problem or saved}" if self.file.path.exists() else apology
        )

    def forbid_undo(self) -> None:
        super().forbid_undo()
        if self.mission:
            self.mission.forbid_undo()

    @property
    def can_undo(self) -> bool:
        """A launch can be taken back until something is decided in the mission."""
        is_at_base = self.mission is None or self.mission.is_new
        return bool(self._earlier) and is_at_base and not self.ironman

    def undo(self) -> None:
        """Take back one order of this stay; the dice to come stay the same. Raises CannotUndo."""
        if self.ironman:
            raise CannotUndo(_("There is no undo in an ironman game."))
        if not self.can_undo:
            raise CannotUndo(_("There is nothing more to undo."))
        try:
            self.base = base_from_json(Record(self._earlier.pop(), "earlier"), self.campaign)[0]
        except Mangled as mangled:
            self._earlier = []
            raise CannotUndo(_("There is nothing more to undo.")) from mangled
        self.mission = None
        self._changed()

    def _wrap(self, mission: Contents | None) -> Contents:
        base = self.base
        document = {
            "campaign": asdict(self._origin),
            "ironman": self.ironman,
            "base": state_to_json(base.state),
            "earlier": self._earlier[-STEPS_SAVED:] if self.can_undo else [],
            "mission": mission and mission.document,
        }
        translate = base.narrator.translate
        if mission:
            place = f"{mission.summary.title}: {mission.summary.scene}"
        elif ending := base.ending:
            place = translate(ending.title)
        else:
            place = _("At base. Next: {title}").format(title=translate(base.chapter.mission.title))
        return Contents(
            CAMPAIGN, Summary(translate(self.campaign.title), place, base.over), document
        )

    def contents(self) -> Contents:
        return self.mission.contents() if self.mission else self._wrap(None)
