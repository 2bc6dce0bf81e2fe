"""What the lab's commands share: running a plan with progress, and stopping it well."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

import typer

from odyssey.cli.output import console, note
from odyssey.core.errors import InvalidInput
from odyssey.lab import rows
from odyssey.lab.checkpoint import writing
from odyssey.lab.ledger import Files, Ledger
from odyssey.lab.plan import Plan
from odyssey.lab.runner import Stopped, run
from odyssey.lab.tally import Totals
from odyssey.lab.wording import counted
from odyssey.lab.workers import all_cores

SIMULATIONS = 1000
"""A search bot's budget when none is given. A budget of time would not give the same result twice."""


@dataclass
class Run:
    files: Files
    jobs: int | None
    scheduler: str | None
    resume: bool
    report: Path | None = None
    _stopped: Stopped | None = None

    def play(self, plan: Plan, carry_on: bool = False) -> Totals:
        """After an early stop, gives the totals so far: show them, then call `end`.

        With `carry_on`, a stopped run of this plan is resumed if there is one.
        """
        check_paths({"--report": self.report, "--csv": self.files.csv, "--checkpoint": self.files.checkpoint})
        plan = replace(
            plan,
            simulations=plan.simulations or SIMULATIONS,
            columns=rows.columns(plan) if self.files.csv else (),
            keep_records=self.files.records is not None,
        )
        ledger = Ledger(plan, self.files, self.resume or carry_on)
        if ledger.done:
            note(f"Resuming after {counted(ledger.done * len(plan.arms), 'game')}.")
        elif self.resume and not self.files.checkpoint:
            # Starting afresh would overwrite the files of the run that was meant.
            raise InvalidInput(
                "No stopped run has these settings and output files. Repeat the stopped command with --resume, "
                "or leave out --resume to start from the beginning."
            )
        try:
            arms, jobs = len(plan.arms), self.jobs or all_cores()
            with progress("Playing", plan.deals * arms, ledger.done * arms) as show, terminate_as_interrupt():
                return run(plan, ledger, jobs, self.scheduler, lambda deals, has: show(deals * arms, has))
        except Stopped as stopped:
            self._stopped = stopped
            if not stopped.totals.deals:
                self.end()
            return stopped.totals

    def write_report(self, page: str) -> None:
        if self.report:
            with writing(self.report):
                self.report.write_text(page, "utf-8")
            note(f"The report is in {self.report}.")

    def end(self) -> None:
        if stopped := self._stopped:
            games = stopped.totals.deals * len(stopped.totals.arms)
            stop(stopped.cause, games, stopped.saved, self.files.checkpoint is not None)


def stop(cause: BaseException, games: int, saved: bool, has_named_checkpoint: bool) -> NoReturn:
    again = "again" if has_named_checkpoint else "with --resume"
    advice = f"To carry on, run the same command {again}." if saved else "No checkpoint was saved."
    note(f"{cause} Stopped after {counted(games, 'game')}. {advice}")
    raise typer.Exit(130 if isinstance(cause, KeyboardInterrupt) else 1)


def check_paths(by_flag: dict[str, Path | None]) -> None:
    """Before the games are played, and not after."""
    files = [path for path in by_flag.values() if path]
    for path in files:
        with writing(path):
            if path.is_dir():
                raise InvalidInput(f"Cannot write {path}: it is a folder.")
            if not path.parent.is_dir():
                raise InvalidInput(f"Cannot write {path}: there is no folder {path.parent}.")
            if not path.exists():
                path.touch()
                path.unlink()
            elif not os.access(path, os.W_OK):
                raise InvalidInput(f"Cannot write {path}: permission denied.")
    if len({path.resolve() for path in files}) < len(files):
        *others, last = by_flag
        raise InvalidInput(f"{', '.join(others)} and {last} each need a file of their own.")


@contextmanager
def terminate_as_interrupt() -> Iterator[None]:
    """A batch system's or `timeout`'s SIGTERM keeps finished work, as Ctrl-C does."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, handler)


@contextmanager
def progress(doing: str, games: int, done: int) -> Iterator[Callable[[int, bool], None]]:
    """Gives a function to be told the games played so far, and whether there is any worker."""
    waiting = "Waiting for a worker to join"
    if not sys.stderr.isatty():
        had_workers = True

        def tell(played: int, has_workers: bool) -> None:
            nonlocal had_workers
            if had_workers and not has_workers:
                note(f"{waiting}.")
            had_workers = has_workers

        yield tell
        return
    from rich import progress as bars

    columns = (
        bars.TextColumn("{task.description}"),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TextColumn("games"),
        bars.TimeElapsedColumn(),
        bars.TimeRemainingColumn(),
    )
    with bars.Progress(*columns, console=console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(doing, total=games, completed=done)
        yield lambda played, has_workers: bar.update(
            task, completed=played, description=doing if has_workers else waiting
        )
