"""However a run is shared out, stopped or harmed, the same seed gives the same result."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import pytest

from odyssey import load
from odyssey.lab.batch import play_batch
from odyssey.lab.ledger import Files, Ledger
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.wording import counted
from tests.cli.driving import COMMAND, finished, odyssey, pool_workers, rows_in, started, wait_for

RUN = ["simulate", "2001", "--bots", "random", "--seed", 5, "--json"]
ROWS = Path("rows.csv")


@pytest.fixture(scope="module")
def games():
    """About a second's worth, compiled or not: long enough to be caught midway."""
    plan = Plan((Arm.of("one", load("2001", players=4), ("random",) * 4),), 40)
    play_batch(plan, 0, 1)
    began = time.process_time()
    play_batch(plan, 0, plan.deals)
    return max(100, round(plan.deals / (time.process_time() - began)))


@pytest.fixture(scope="module")
def expected(games, tmp_path_factory):
    rows = tmp_path_factory.mktemp("alone") / "rows.csv"
    ran = odyssey(*RUN, "--games", games, "--jobs", 1, "--csv", rows, "--checkpoint", rows.with_suffix(".json"))
    assert ran.json()["games"] == games
    return ran.out, rows.read_text()


@contextmanager
def held_midway(run, games):
    """Hold the run once some of its games are done, so that it cannot finish before the test has harmed it."""
    wait_for(lambda: rows_in(ROWS) > 0)
    run.send_signal(signal.SIGSTOP)
    assert rows_in(ROWS) < games
    yield
    run.send_signal(signal.SIGCONT)


def test_a_pool_that_loses_a_worker_gives_the_same_result(games, expected):
    with started(*COMMAND, *RUN, "--games", games, "--jobs", 2, "--csv", ROWS) as run:
        with held_midway(run, games):
            pool_workers(run)[0].kill()
        ran = finished(run)
    assert (ran.status, ran.err) == (0, "")
    assert (ran.out, ROWS.read_text()) == expected


@pytest.mark.parametrize(("jobs", "stop"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_a_stopped_run_keeps_its_work_and_resumes(games, expected, jobs, stop):
    with started(*COMMAND, *RUN, "--games", games, "--jobs", jobs, "--csv", ROWS) as run:
        with held_midway(run, games):
            workers = pool_workers(run)
            os.killpg(run.pid, stop)
        stopped = finished(run)
        assert not any(psutil.pid_exists(worker.pid) for worker in workers)
    kept = json.loads(stopped.out)["games"]
    assert stopped.status == 130
    assert stopped.err == f"Stopped after {counted(kept, 'game')}. To carry on, run the same command with --resume.\n"
    rows = ROWS.read_text()
    mistyped = odyssey(*RUN, "--games", games, "--option", "abilities=false", "--csv", ROWS, "--resume")
    assert (mistyped.status, "No stopped run" in mistyped.err, ROWS.read_text()) == (2, True, rows)
    resumed = odyssey(*RUN, "--games", games, "--jobs", 1, "--csv", ROWS, "--resume")
    assert f"Resuming after {counted(kept, 'game')}" in resumed.err
    assert (resumed.out, ROWS.read_text()) == expected
    assert not list(Path("XDG_CACHE_HOME").rglob("*.json"))
    assert odyssey(*RUN, "--games", games, "--csv", ROWS, "--resume").status == 2
    assert ROWS.read_text() == expected[1]


def test_a_cluster_that_loses_a_worker_gives_the_same_result(games, expected):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        stack.enter_context(started(sys.executable, "-m", "dask", "scheduler", "--port", port, *local, **quiet))
        workers = []
        for number in range(2):
            log = stack.enter_context(Path(f"worker{number}.log").open("w"))
            worker = ["dask", "worker", address, "--nthreads", 1, "--no-nanny", "--local-directory", ".", *local]
            workers.append(stack.enter_context(started(sys.executable, "-m", *worker, stdout=log, stderr=log)))
        wait_for(lambda: all("Registered to" in log.read_text() for log in Path().glob("worker*.log")))
        run = stack.enter_context(started(*COMMAND, *RUN, "--games", games, "--scheduler", address, "--csv", ROWS))
        with held_midway(run, games):
            workers[0].kill()
        ran = finished(run)
    assert ran.status == 0, ran.err
    assert (ran.out, ROWS.read_text()) == expected


def test_batches_finished_out_of_turn_survive_a_stop():
    plan = Plan((Arm.of("one", load("2001"), ("random",) * load("2001").players),), 6, columns=("deal",))
    files = Files(csv=ROWS, checkpoint=Path("run.json"))
    first = Ledger(plan, files, resume=False)
    first.open()
    first.add(play_batch(plan, 0, 1))
    first.add(play_batch(plan, 3, 5))
    first.save()
    first.add(play_batch(plan, 1, 2))  # Written to the CSV, but lost before the next checkpoint.

    second = Ledger(plan, files, resume=False)
    second.open()
    assert second.missing() == [range(1, 3), range(5, 6)]
    for gap in second.missing():
        second.add(play_batch(plan, gap.start, gap.stop))
    assert ROWS.read_text().split() == ["deal", "0", "1", "2", "3", "4", "5"]
    assert second.totals() == play_batch(plan, 0, 6).totals


def test_a_checkpoint_carries_a_run_further_and_serves_no_other_run():
    run = ["simulate", "2001", "--bots", "random", "--jobs", 1, "--json"]
    odyssey(*run, "--games", 3, "--checkpoint", "run.json")
    further = odyssey(*run, "--games", 5, "--checkpoint", "run.json")
    assert "Resuming after 3 games" in further.err
    assert further.json() == odyssey(*run, "--games", 5).json()
    kept = Path("run.json").read_text()
    for change, cause in [(["--games", 5, "--seed", 1], "other settings"), (["--games", 4], "at least")]:
        refused = odyssey(*run, *change, "--checkpoint", "run.json")
        assert (refused.status, cause in refused.err) == (2, True)
    assert Path("run.json").read_text() == kept
