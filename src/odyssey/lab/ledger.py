"""The work that a run has finished: its totals, its output files, and the checkpoint from which it can resume."""

from dataclasses import dataclass, replace
from pathlib import Path

from odyssey.core.errors import InvalidInput
from odyssey.core.json_types import Json
from odyssey.lab import rows
from odyssey.lab.batch import Batch
from odyssey.lab.checkpoint import Checkpoint, writing
from odyssey.lab.plan import Plan
from odyssey.lab.tally import Totals


@dataclass(frozen=True)
class Files:
    csv: Path | None = None
    records: Path | None = None
    checkpoint: Path | None = None


def _write_beside(path: Path, content: bytes) -> None:
    """Another run's game of the same name is kept, and this one gets a number."""
    free, number = path, 1
    while free.exists() and free.read_bytes() != content:
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    free.write_bytes(content)


class Ledger:
    """Batches may come in any order. They are booked in the order of their deals, so the CSV is always the same."""

    def __init__(self, plan: Plan, files: Files, resume: bool) -> None:
        self._plan = plan
        self._files = files
        self._booked = Totals.empty(len(plan.arms))
        self._early: dict[int, Batch] = {}
        self._csv_bytes = 0
        # The number of deals is left out, so that a run can be carried further than was first asked.
        outputs = [path and str(path.resolve()) for path in (files.csv, files.records)]
        self._checkpoint = Checkpoint((replace(plan, deals=0), outputs), files.checkpoint)
        if (resume or files.checkpoint) and self._checkpoint.exists():
            self._load()

    @property
    def done(self) -> int:
        return self._booked.deals + sum(batch.totals.deals for batch in self._early.values())

    @property
    def early_batches(self) -> int:
        return len(self._early)

    def missing(self) -> list[range]:
        gaps, start = [], self._booked.deals
        for early in sorted(self._early):
            gaps.append(range(start, early))
            start = self._early[early].stop
        return [gap for gap in [*gaps, range(start, self._plan.deals)] if gap]

    def open(self) -> None:
        """Make the output files ready, so that a bad path is found before any game is played."""
        if folder := self._files.records:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
        if path := self._files.csv:
            with writing(path), path.open("ab") as file:
                if file.tell() < self._csv_bytes:
                    raise InvalidInput(f"{path} has lost rows since the run was stopped, so the run cannot resume.")
                if path.is_file():
                    file.truncate(self._csv_bytes)
            if not self._csv_bytes:
                self._append_csv(rows.as_csv([self._plan.columns]))
        if self._files.checkpoint:
            self.save()

    def add(self, batch: Batch) -> None:
        if folder := self._files.records:
            for name, text in batch.records.items():
                with writing(folder / name):
                    _write_beside(folder / name, text.encode())
        self._early[batch.start] = replace(batch, records={})
        while self._booked.deals in self._early:
            self._append_csv(self._early[self._booked.deals].csv)
            self._booked.merge(self._early.pop(self._booked.deals).totals)

    def totals(self) -> Totals:
        totals = Totals.empty(len(self._plan.arms))
        for part in [self._booked, *(batch.totals for batch in self._early.values())]:
            totals.merge(part)
        return totals

    def save(self) -> bool:
        """Write the checkpoint, and say whether that worked."""
        early = [[batch.start, batch.totals.to_json(), batch.csv] for batch in self._early.values()]
        return self._checkpoint.save({"totals": self._booked.to_json(), "early": early, "csv_bytes": self._csv_bytes})

    def finish(self) -> None:
        if self._files.checkpoint:
            self.save()
        self._checkpoint.finish()

    def _append_csv(self, text: str) -> None:
        if path := self._files.csv:
            with writing(path), path.open("ab") as file:
                self._csv_bytes += file.write(text.encode())

    def _load(self) -> None:
        self._booked, self._early, self._csv_bytes = self._checkpoint.load(_progress_from)
        reached = max([self._booked.deals, *(batch.stop for batch in self._early.values())])
        if reached > self._plan.deals:
            raise InvalidInput(f"The run to resume has reached game {reached}, so --games must be at least that.")


def _progress_from(data: Json) -> tuple[Totals, dict[int, Batch], int]:
    early = {start: Batch(start, Totals.from_json(totals), csv) for start, totals, csv in data["early"]}
    return Totals.from_json(data["totals"]), early, int(data["csv_bytes"])
