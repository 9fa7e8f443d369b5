"""A campaign as a person plays it: the base and each mission, in one save.

At base, `take` orders. After a launch `mission` holds an ordinary Session, which autosaves the
whole campaign; when its game is over, call `come_home`. `undo` replaces `base`, so never keep it.
"""

from dataclasses import asdict, replace
from pathlib import Path

from tftd.engine.campaign import duty
from tftd.engine.campaign.base import Base, Do, Order
from tftd.engine.campaign.loader import load_campaign
from tftd.engine.campaign.model import Campaign
from tftd.engine.campaign.snapshots import base_from_json, state_to_json
from tftd.engine.language import _
from tftd.engine.mission.files import NoSuchMission, bundled_campaigns
from tftd.engine.mission.findings import MissionError, describe
from tftd.engine.narration.phrases import Line
from tftd.engine.play.game import new_seed
from tftd.engine.rules.dice import Dice
from tftd.engine.saving import shelf
from tftd.engine.saving.documents import Origin
from tftd.engine.saving.files import CAMPAIGN, Contents, SaveError, SaveFile, Summary, damaged
from tftd.engine.saving.records import Json, Mangled, Record
from tftd.engine.saving.session import CannotUndo, Crash, Owner, Session

STEPS_KEPT = 100
STEPS_SAVED = 10


def _origin(campaign: Campaign) -> Origin:
    origin = Origin.of(campaign.library)
    names = {str(path.resolve()): name for name, path in bundled_campaigns().items()}
    return replace(origin, source=names.get(origin.source, origin.source))


def _open(origin: Origin) -> Campaign:
    path = bundled_campaigns().get(origin.source) or Path(origin.source)
    try:
        return load_campaign(path)
    except NoSuchMission as error:
        message = _(
            "This save is of '{title}', which is no longer at {path}. If it has moved, "
            "open the save with: tftd play CAMPAIGN --save FILE"
        )
        raise SaveError(message.format(title=origin.title, path=path)) from error
    except MissionError as error:
        message = _("This save is of '{title}', which now has mistakes to be mended first.")
        findings = map(describe, error.findings)
        raise SaveError("\n".join([message.format(title=origin.title), *findings])) from error


class CampaignSession:
    """Make one with `start` or `load`."""

    def __init__(self, base: Base, file: SaveFile, ironman: bool) -> None:
        self.base = base
        self.campaign = base.campaign
        self.file = file
        self.ironman = ironman
        self.mission: Session | None = None
        self.save_problem: str | None = None
        """Why the last autosave failed; None when it worked."""
        self.notices: list[str] = []
        self._earlier: list[Json] = []
        """The base before each order of this stay, for undo."""
        self._unsaved = True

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
            origin = Origin(*map(record.record("campaign").text, ("id", "title", "source")))
            if campaign and origin != _origin(campaign) and not origin.fits(campaign.library):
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
        if notices and (kept := file.keep_original()):
            message = _("If you go on, the save as it was is kept at {path}.")
            notices.append(message.format(path=kept))
        return session

    def _owner(self) -> Owner:
        return Owner(self._wrap, [self.campaign.library, *self.campaign.missions])

    def take_notices(self) -> list[str]:
        """The notices that have not been shown yet."""
        notices, self.notices = self.notices, []
        return notices

    def take(self, order: Order) -> list[Line]:
        """Carry it out and autosave. Raises IllegalAction, BadName or Crash."""
        assert self.mission is None
        before = state_to_json(self.base.state)
        lines = self.base.take(order)
        if order.do is Do.LAUNCH:
            self._launch()
        if order.do is not Do.ROLL:
            self._earlier = [*self._earlier[1 - STEPS_KEPT :], before]
        self._changed()
        return lines

    def _launch(self) -> None:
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
        """Make it an ironman campaign from now on."""
        self._unsaved = self._unsaved or not self.ironman
        self.ironman = True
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
            "campaign": asdict(_origin(self.campaign)),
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
        """What would be written now."""
        return self.mission.contents() if self.mission else self._wrap(None)

    def _changed(self) -> None:
        self._unsaved = True
        self.save()

    def save(self) -> bool:
        """Autosave now, if there is anything new. False on failure: see `save_problem`."""
        if not self._unsaved:
            return True
        self.save_problem, path = None, self.file.path
        try:
            self.file.write(self.contents())
            self._unsaved = False
        except SaveError as error:
            self.save_problem = str(error)
        if self.file.path != path:
            message = _("Something else has written to {old}, so this game now saves to {new}.")
            self.notices.append(message.format(old=path, new=self.file.path))
        return not self._unsaved

    def save_as(self, name: str) -> Path:
        """Save to a named slot, which any text can name. Raises SaveError."""
        return shelf.save_slot(name, self.contents())
