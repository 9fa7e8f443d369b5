"""Many games of a mission or a campaign, on several cores.

Each game has its own seed and its own bot, and games are counted in batches of a fixed size, so
the figures do not depend on how many processes share the work.
"""

import gc
import multiprocessing
import os
import signal
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from tftd.engine.authoring.bots import BOTS, CarefulBot
from tftd.engine.authoring.bots.plan import plan_of
from tftd.engine.authoring.play_files.steps import LARGEST_SEED
from tftd.engine.authoring.playtesting.tally import Failure, Trouble
from tftd.engine.campaign.model import Campaign
from tftd.engine.mission.model import Mission
from tftd.engine.play.machine import machine_of

MOST_RUNS = 1_000_000
ENOUGH_ENDLESS = 10
"""Endless games are slow, so the playtest stops once it has seen this many."""
MOST_JOBS = 61  # all that Windows allows

Progress = Callable[[int], None]
"""Is told how many games have been played so far."""


class Countable(Protocol):
    @property
    def runs(self) -> int: ...

    @property
    def failures(self) -> Counter[Failure]: ...

    def add(self, other: Self) -> None: ...


Story = TypeVar("Story", Mission, Campaign)
Counts = TypeVar("Counts", bound=Countable)


class Playtest(NamedTuple, Generic[Counts]):
    tally: Counts
    seconds: float
    """The longest that any process spent playing."""


class _Played(NamedTuple, Generic[Counts]):
    tally: Counts
    seconds: float
    process: int


def game_seed(seed: int, number: int) -> int:
    return (seed * MOST_RUNS + number) % (LARGEST_SEED + 1)


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@dataclass(frozen=True)
class Batches(Generic[Story, Counts]):
    """How one kind of story is playtested."""

    load: Callable[[Path], Story]
    new_tally: Callable[[], Counts]
    play_one: Callable[[Story, str, int, Counts], None]
    """Given the bot's name and the game's seed, it counts one game in the tally."""
    size: int

    def run(
        self, story: Story, bot: str, runs: int, seed: int, jobs: int, progress: Progress | None
    ) -> Playtest[Counts]:
        seeds = [game_seed(seed, number) for number in range(runs)]
        batches = [seeds[first : first + self.size] for first in range(0, runs, self.size)]
        jobs = min(jobs, len(batches), MOST_JOBS)
        if jobs > 1:
            work = self._in_processes(story.path, bot, batches, jobs)
        else:
            work = self._here(story, bot, batches)
        tally, busy, endless = self.new_tally(), defaultdict[int, float](float), 0
        with closing(work):
            for played in work:
                tally.add(played.tally)
                busy[played.process] += played.seconds
                if progress:
                    progress(tally.runs)
                endless += sum(one.trouble is Trouble.ENDLESS for one in played.tally.failures)
                if endless >= ENOUGH_ENDLESS:
                    break
        return Playtest(tally, max(busy.values(), default=0.0))

    def _play(self, story: Story, bot: str, seeds: list[int]) -> _Played[Counts]:
        tally, began = self.new_tally(), time.perf_counter()
        for seed in seeds:
            self.play_one(story, bot, seed, tally)
        return _Played(tally, time.perf_counter() - began, os.getpid())

    def _here(
        self, story: Story, bot: str, batches: list[list[int]]
    ) -> Generator[_Played[Counts], None, None]:
        try:
            _prepare(story, bot)
            yield from (self._play(story, bot, seeds) for seeds in batches)
        finally:
            gc.unfreeze()

    def _in_processes(
        self, path: Path, bot: str, batches: list[list[int]], jobs: int
    ) -> Generator[_Played[Counts], None, None]:
        # Spawning is the one way to start a process that works alike on every system.
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(jobs, context, _start_worker, (self.load, path, bot))
        try:
            yield from pool.map(partial(self._work, path, bot), batches)
        finally:
            pool.shutdown(cancel_futures=True)

    def _work(self, path: Path, bot: str, seeds: list[int]) -> _Played[Counts]:
        return self._play(_workers_story(self.load, path), bot, seeds)


def _prepare(story: Mission | Campaign, bot: str) -> None:
    for mission in story.missions if isinstance(story, Campaign) else [story]:
        machine_of(mission)
        if BOTS[bot] is CarefulBot:
            plan_of(mission)
        # The mission outlives every game, so the collector need not look through it again.
        gc.freeze()


def _start_worker(load: Callable[[Path], Any], path: Path, bot: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _prepare(_workers_story(load, path), bot)


@cache
def _workers_story(load: Callable[[Path], Any], path: Path) -> Any:
    """It holds compiled conditions, which cannot be sent, so each process loads its own."""
    return load(path)
