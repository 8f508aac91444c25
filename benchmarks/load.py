"""A lecture hall: python -m benchmarks.load [capacity] [stampede] [memory] [upload]"""

import asyncio
import gc
import itertools
import random
import signal
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import sync_playwright

from benchmarks.commands import write_table
from benchmarks.common import baseline, megabytes
from benchmarks.learner import Learner
from lesson.course.route import STOPS
from tests.harness import Server, holdout_lab, launch_chromium, settle

PACE, LIMIT, WINDOW, MOST_LEARNERS = 2, 0.25, 20, 3_000
# The usual server, which also prints how often each shared result was computed when asked to.
COUNTING = """
import signal, sys
def report(*_):
    modules = [module for name, module in sys.modules.items() if name.startswith("lesson.")]
    shared = {id(f): f for m in modules for f in vars(m).values() if hasattr(f, "cache_condition")}
    for function in shared.values():
        print("COMPUTED", function.cache_info().misses, function.cache_info().currsize, flush=True)
signal.signal(signal.SIGUSR1, report)
from lesson.cli import main
main()
"""


def p95(waits):
    return quantiles(waits, n=20)[-1]


def roaming(server, number):
    return Learner(server, number, list(STOPS)[number % len(STOPS)], roams=True)


async def class_time(learners, seconds):
    """Everyone acts once in every PACE seconds, at a random moment of them.

    Returns the waits of the actions that needed the server.
    """
    waits, start = [], time.perf_counter()

    async def study(learner):
        for slot in range(0, seconds, PACE):
            await asyncio.sleep(start + slot + random.uniform(0, PACE) - time.perf_counter())
            if (wait := await learner.act()) is not None:
                waits.append(wait)

    await asyncio.gather(*map(study, learners))
    return waits


async def capacity(name, start, make, count):
    """Grow the class by a fifth at a time, until the 95th percentile passes the limit twice."""
    learners, best, failures = [], (0, 0), 0
    with start() as server:
        while count <= MOST_LEARNERS and failures < 2:
            while len(learners) < count:
                learners.append(make(server, len(learners)))
                await learners[-1].arrive()
            gc.freeze()  # the simulation's own pauses would count as the server's
            wait = p95(await class_time(learners, WINDOW))
            print(f"  {name}: {count} learners, p95 {1000 * wait:.0f} ms", file=sys.stderr)
            failures = 0 if wait < LIMIT else failures + 1
            if wait < LIMIT:
                best, count = (count, wait), round(count * 1.2)
    print(f"{name}: {best[0]} learners, p95 {1000 * best[1]:.0f} ms")
    return best[0]


async def capacities():
    theirs = await capacity("Baseline", baseline, Learner, 7)
    ledger = await capacity("Ledger", holdout_lab, Learner, 150)
    mix = await capacity("All pages", holdout_lab, roaming, 60)
    print(f"Against the baseline: ledger {ledger / theirs:.1f}×, all pages {mix / theirs:.1f}×")


async def stampede():
    for slug in ("ledger", "sampling", "groups-time-space", "fitting-boundary"):
        with Server(sys.executable, "-c", COUNTING, "--no-browser", "--port={port}") as server:
            learners = [Learner(server, number, slug) for number in range(100)]
            waits = await asyncio.gather(*(learner.arrive() for learner in learners))
            served = sum(bool(each.controls or "board" in each.components) for each in learners)
            server.process.send_signal(signal.SIGUSR1)
            await asyncio.sleep(2)
            counts = [
                line.split()[1:] for line in server.output().splitlines() if "COMPUTED" in line
            ]
            computed, kept = (sum(map(int, column)) for column in zip(*counts, strict=True))
            print(
                f"{STOPS[slug].path}: {served} of 100 served within {max(waits):.1f} s; {computed} "
                f"computations for {kept} distinct results"
            )


async def memory(learners=30, minutes=60):
    """An hour's actions at full speed. Each learner is replaced after five minutes' worth."""
    numbers = itertools.count()
    # Closed visits are kept for two minutes, so that time shrinks along with the hour.
    with holdout_lab(STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL="10") as server:

        async def visit():
            learner = roaming(server, next(numbers))
            await learner.arrive()
            for _ in range(5 * 60 // PACE):
                await learner.act()
            await learner.leave()

        sizes = []
        for _ in range(minutes // 5):
            await asyncio.gather(*(visit() for _ in range(learners)))
            sizes.append(round(megabytes(server)))
        print(f"Memory in MB, every five minutes' worth of {learners} learners: {sizes}")


def audit_a_large_file(url, path):
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        page.set_default_timeout(300_000)
        page.goto(f"{url}/audit?table=one&task=unseen")
        settle(page).locator("input[type=file]").set_input_files(path)
        start = time.perf_counter()
        page.get_by_test_id("repaired").wait_for()
        audited = time.perf_counter()
        with page.expect_download():
            page.get_by_role("button", name="Download the table").click()
        return audited - start, time.perf_counter() - audited


async def upload():
    with tempfile.TemporaryDirectory() as folder, holdout_lab() as server:
        write_table(path := Path(folder) / "large.csv", 200_000)
        learners = [roaming(server, number) for number in range(30)]
        for learner in learners:
            await learner.arrive()
        quiet, busy = await class_time(learners, WINDOW), []
        job = asyncio.create_task(asyncio.to_thread(audit_a_large_file, server.url, path))
        while not job.done():
            busy += await class_time(learners, 2 * PACE)
        print(
            "200,000 rows on the page: audited and repaired in {:.1f} s, workbook in {:.0f} "
            "s. ".format(*job.result())
            + f"For 30 other learners p95 went from {1000 * p95(quiet):.0f} to "
            f"{1000 * p95(busy):.0f} ms."
        )


if __name__ == "__main__":
    parts = {"capacity": capacities, "stampede": stampede, "memory": memory, "upload": upload}
    for part in sys.argv[1:] or parts:
        asyncio.run(parts[part]())
