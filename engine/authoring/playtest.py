"""Many games of a mission, on several cores.

Each game has its own seed and its own bot, and games are counted in batches of a fixed size, so
the figures do not depend on how many processes share the work.
"""

import gc
import multiprocessing
import os
import signal
import time
from collections import defaultdict
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tftd.engine.authoring.bots import BOTS, CarefulBot
from tftd.engine.authoring.bots.plan import plan_of
from tftd.engine.authoring.playtest_game import Playthrough
from tftd.engine.authoring.playtest_tally import Tally, Trouble
from tftd.engine.authoring.steps import LARGEST_SEED
from tftd.engine.mission.loader import load_mission
from tftd.engine.mission.model import Mission
from tftd.engine.play.machine import machine_of

MOST_RUNS = 1_000_000
ENOUGH_ENDLESS = 10
"""Endless games are slow, so the playtest stops once it has seen this many."""
_BATCH = 20
MOST_JOBS = 61  # all that Windows allows


class Playtest(NamedTuple):
    tally: Tally
    seconds: float
    """The longest that any process spent playing."""


class _Batch(NamedTuple):
    bot: str
    seeds: list[int]


class _Played(NamedTuple):
    tally: Tally
    seconds: float
    process: int


def game_seed(seed: int, number: int) -> int:
    return (seed * MOST_RUNS + number) % (LARGEST_SEED + 1)


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def playtest(
    mission: Mission,
    bot: str,
    runs: int,
    seed: int,
    jobs: int = 1,
    progress: Callable[[int], None] | None = None,
) -> Playtest:
    """`progress` is told how many games have been played so far."""
    seeds = [game_seed(seed, number) for number in range(runs)]
    batches = [_Batch(bot, seeds[first : first + _BATCH]) for first in range(0, runs, _BATCH)]
    jobs = min(jobs, len(batches), MOST_JOBS)
    tally, busy, endless = Tally(), defaultdict[int, float](float), 0
    work = _in_processes(mission.path, batches, jobs) if jobs > 1 else _here(mission, batches)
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


def prepare(mission: Mission, bot: str) -> None:
    machine_of(mission)
    if BOTS[bot] is CarefulBot:
        plan_of(mission)
    # The mission outlives every game, so the collector need not look through it again.
    gc.freeze()


def _play(mission: Mission, batch: _Batch) -> _Played:
    tally, began = Tally(), time.perf_counter()
    for seed in batch.seeds:
        Playthrough(mission, seed, tally).play(BOTS[batch.bot](seed))
    return _Played(tally, time.perf_counter() - began, os.getpid())


def _here(mission: Mission, batches: list[_Batch]) -> Generator[_Played, None, None]:
    try:
        prepare(mission, batches[0].bot)
        for batch in batches:
            yield _play(mission, batch)
    finally:
        gc.unfreeze()


def _in_processes(path: Path, batches: list[_Batch], jobs: int) -> Generator[_Played, None, None]:
    # Spawning is the one way to start a process that works alike on every system.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (path, batches[0].bot))
    try:
        yield from pool.map(_work, batches)
    finally:
        pool.shutdown(cancel_futures=True)


_workers_mission: Mission | None = None


def _start_worker(path: Path, bot: str) -> None:
    """A mission holds compiled conditions, which cannot be sent, so each process loads its own."""
    global _workers_mission
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _workers_mission = load_mission(path)
    prepare(_workers_mission, bot)


def _work(batch: _Batch) -> _Played:
    assert _workers_mission is not None
    return _play(_workers_mission, batch)
