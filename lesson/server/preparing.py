"""Before a class, compute the slow results that everyone shares.

Computed on demand, each would hold up the whole class, and a class soon asks for them all.
"""

import os
import signal
from collections.abc import Collection, Iterator
from contextlib import suppress
from importlib import import_module
from itertools import combinations, product
from threading import Thread
from typing import Any

from lesson.ledger import OUTCOMES
from lesson.server.workers import give_way
from lesson.support import libraries
from lesson.support.once import read_only

READY = "Ready for a class."
Job = tuple[str, str, tuple[Any, ...]]  # a cached function's module and name, and its arguments


def subsets(names: Collection[str]) -> Iterator[tuple[str, ...]]:
    for size in range(len(names) + 1):
        yield from combinations(names, size)


def jobs() -> Iterator[Job]:
    from lesson import blocks, panel, peeking, pipeline, target_leak
    from lesson.exercises.catalogue import EXERCISES

    for folds in peeking.FOLD_COUNTS:
        yield "lesson.peeking", "candidate_scores", (folds,)
    for players in panel.PLAYER_COUNTS:
        yield "lesson.panel", "splits", (players,)
        yield "lesson.panel", "loss_matrices", (players,)
    for size in blocks.SIZES:
        yield "lesson.blocks", "errors", (size,)
    for before, signal_in_data in product(subsets(pipeline.STEPS), (False, True)):
        yield "lesson.pipeline", "scores", (frozenset(before), signal_in_data)
    for used in filter(None, subsets(target_leak.COLUMNS)):
        yield "lesson.target_leak", "scores", (used,)
    for outcomes in product((0, 1), repeat=len(OUTCOMES)):
        yield "lesson.board.states", "score_table", (outcomes,)
    for name in EXERCISES:
        yield "lesson.exercises.measure", "measured", (name,)


def function_of(job: Job) -> Any:
    return getattr(import_module(job[0]), job[1])


def compute(job: Job) -> Any:
    return function_of(job).__wrapped__(*job[2])


def keep(job: Job, result: object) -> None:
    function = function_of(job)
    with function.cache_condition:
        function.cache.setdefault(function.cache_key(*job[2]), read_only(result))


def prepare_ledger() -> None:
    from lesson.board.states import audit_table, score_table

    score_table(OUTCOMES)
    audit_table()


def serve_only(server: int) -> None:
    """The worker must end with the server, however that ends."""
    import psutil

    def follow() -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(server).wait()
        os._exit(0)

    give_way()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    Thread(target=follow, daemon=True).start()


def prepare_class() -> None:
    """In another process, and one job at a time, so that Ctrl+C has little to wait for."""
    from loky import ProcessPoolExecutor

    prepare_ledger()
    libraries.load()
    import_module("altair")
    pool = ProcessPoolExecutor(1, initializer=serve_only, initargs=(os.getpid(),))
    # A pool that is shut down or broken refuses work. What is left is then computed on demand.
    with pool, suppress(RuntimeError):
        for job in jobs():
            keep(job, pool.submit(compute, job).result())
        print(READY, flush=True)
