"""Whole campaigns played by a bot, with each mission counted apart and the whole together."""

import gc
import multiprocessing
import os
import signal
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from tftd.engine.authoring.bots import BOTS
from tftd.engine.authoring.bots.quartermasters import QUARTERMASTERS
from tftd.engine.authoring.playtest import ENOUGH_ENDLESS, MOST_JOBS, Playtest, game_seed, prepare
from tftd.engine.authoring.playtest_game import Playthrough
from tftd.engine.authoring.playtest_report import as_json, bars, columns, fraction_of
from tftd.engine.authoring.playtest_tally import Failure, Tally, Trouble, unseen
from tftd.engine.campaign import duty
from tftd.engine.campaign.base import Base
from tftd.engine.campaign.loader import load_campaign
from tftd.engine.campaign.model import Campaign
from tftd.engine.language import _
from tftd.engine.mission.model import Result
from tftd.engine.narration.terms import RESULT_NAMES
from tftd.engine.play.game import Game
from tftd.engine.rules.dice import Dice

_BATCH = 5


@dataclass(slots=True)
class CampaignTally:
    whole: Tally = field(default_factory=Tally)
    """Its scenes and objectives are named `mission.scene`."""
    missions: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    seconds: float = 0.0

    def add(self, other: "CampaignTally") -> None:
        self.whole.add(other.whole)
        for name, tally in other.missions.items():
            self.missions[name].add(tally)


def play_campaign(campaign: Campaign, bot: str, seed: int, tally: CampaignTally) -> None:
    """Whatever goes wrong is counted, not raised."""
    whole, choices, place = tally.whole, 0, "base"
    base = Base.new(campaign, Dice(seed))
    try:
        while chapter := base.state.chapter:
            own_seed, own, place = duty.mission_seed(base.state, chapter), Tally(), chapter.id
            QUARTERMASTERS[bot](base, own_seed)
            game = Game(chapter.mission, own_seed, setup=duty.setup_for(base.state, chapter))
            Playthrough(chapter.mission, seed, own).play_out(game, BOTS[bot](own_seed))
            tally.missions[chapter.id].add(own)
            _count_within(whole, chapter.id, own)
            choices += own.choices
            if not game.over:
                break
            base.come_home(game)
        if ending := base.ending:
            whole.endings[ending.id] += 1
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        whole.failures[Failure(Trouble.CRASH, place, seed, choices, cause)] += 1
    whole.lengths[choices] += 1
    whole.losses[len(base.state.fallen)] += 1


def _count_within(whole: Tally, mission: str, own: Tally) -> None:
    def renamed(counts: Counter[str]) -> dict[str, int]:
        return {f"{mission}.{name}": count for name, count in counts.items()}

    whole.scenes.update(renamed(own.scenes))
    whole.damage.update(renamed(own.damage))
    whole.objectives.update(renamed(own.objectives))
    for death, count in own.deaths.items():
        whole.deaths[death._replace(scene=f"{mission}.{death.scene}")] += count
    for failure, count in own.failures.items():
        whole.failures[failure._replace(scene=f"{mission}.{failure.scene}")] += count


class _Played(NamedTuple):
    tally: CampaignTally
    process: int


def _play(campaign: Campaign, bot: str, seeds: list[int]) -> _Played:
    tally, began = CampaignTally(), time.perf_counter()
    for seed in seeds:
        play_campaign(campaign, bot, seed, tally)
    tally.seconds = time.perf_counter() - began
    return _Played(tally, os.getpid())


def _prepared(campaign: Campaign, bot: str) -> Campaign:
    for mission in campaign.missions:
        prepare(mission, bot)
    return campaign


@cache
def _workers_campaign(path: Path, bot: str) -> Campaign:
    """It holds compiled conditions, which cannot be sent, so each process loads its own."""
    return _prepared(load_campaign(path), bot)


def _work(path: Path, bot: str, seeds: list[int]) -> _Played:
    return _play(_workers_campaign(path, bot), bot, seeds)


def _batches(
    campaign: Campaign, bot: str, batches: list[list[int]], jobs: int
) -> Generator[_Played, None, None]:
    if jobs == 1:
        try:
            _prepared(campaign, bot)
            yield from (_play(campaign, bot, seeds) for seeds in batches)
        finally:
            gc.unfreeze()
        return
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(partial(_work, campaign.path, bot), batches)
    finally:
        pool.shutdown(cancel_futures=True)


def playtest_campaign(
    campaign: Campaign,
    bot: str,
    runs: int,
    seed: int,
    jobs: int = 1,
    progress: Callable[[int], None] | None = None,
) -> CampaignTally:
    seeds = [game_seed(seed, number) for number in range(runs)]
    batches = [seeds[first : first + _BATCH] for first in range(0, runs, _BATCH)]
    tally, busy = CampaignTally(), defaultdict[int, float](float)
    with closing(_batches(campaign, bot, batches, min(jobs, len(batches), MOST_JOBS))) as work:
        for played in work:
            tally.add(played.tally)
            busy[played.process] += played.tally.seconds
            if progress:
                progress(tally.whole.runs)
            endless = sum(one.trouble is Trouble.ENDLESS for one in tally.whole.failures)
            if endless >= ENOUGH_ENDLESS:
                break
    tally.seconds = max(busy.values())
    return tally


def campaign_json(campaign: Campaign, tally: CampaignTally) -> dict[str, Any]:
    """The keys of a mission's playtest, and each mission's own under `missions`."""
    figures = as_json(campaign.library, Playtest(tally.whole, tally.seconds))
    figures["missions"] = {}
    for name, chapter in campaign.chapters.items():
        mission, own = chapter.mission, tally.missions[name]
        if own.runs:
            figures["missions"][name] = as_json(mission, Playtest(own, 0))
            del figures["missions"][name]["seconds"]
        for objective in mission.objectives:
            figures["objectives"][f"{name}.{objective.id}"] = own.objectives[objective.id]
        for kind, missed in unseen(mission, own)._asdict().items():
            figures["never_seen"][kind] += [f"{name}.{one}" for one in missed]
    return figures


def campaign_lines(campaign: Campaign, tally: CampaignTally) -> Iterator[str]:
    whole, library = tally.whole, campaign.library
    results = {_(RESULT_NAMES[one]): count for one, count in whole.results(library).items()}
    endings = {name: whole.endings[name] for name in library.endings}
    width = max(map(len, [*results, *endings]))
    rows = [(_("mission"), _("games"), _("won"), _("partial"), _("lost"), _("with a death"))]
    for name, chapter in campaign.chapters.items():
        own = tally.missions[name]
        counts = [*map(own.results(chapter.mission).__getitem__, Result), own.games_with_a_loss]
        won, partly, lost, deadly = (f"{count / max(1, own.runs):.1%}" for count in counts)
        rows.append((name, str(own.runs), won, partly, lost, deadly))
    losing = fraction_of(whole.games_with_a_loss, whole.runs).strip()
    sections = {
        _("Results, with 95% confidence intervals"): bars(results, whole.runs, width),
        _("Endings"): bars(endings, whole.runs, width),
        _("Missions, as played in the campaign"): columns(rows),
        _("Deaths"): [_("Games that lose one of the team: {share}").format(share=losing)],
    }
    for heading, lines in sections.items():
        yield from ("", heading)
        yield from (f"  {line}".rstrip() for line in lines)
