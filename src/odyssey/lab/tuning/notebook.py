"""The runs that a search has finished. A search is repeatable, so to resume it starts again and finds them here."""

from pathlib import Path

from odyssey.core.json_types import Json
from odyssey.lab.checkpoint import Checkpoint, fingerprint
from odyssey.lab.plan import Plan
from odyssey.lab.tally import Totals


class Notebook:
    def __init__(self, search: object, named: Path | None, resume: bool) -> None:
        self._checkpoint = Checkpoint(search, named)
        self._runs: dict[str, Totals] = {}
        self.was_kept = (resume or named is not None) and self._checkpoint.exists()
        if self.was_kept:
            self._runs = self._checkpoint.load(_runs_from)
        elif named:
            self.save()

    @property
    def games(self) -> int:
        return sum(totals.deals * len(totals.arms) for totals in self._runs.values())

    def find(self, plan: Plan) -> Totals | None:
        return self._runs.get(fingerprint(plan))

    def add(self, plan: Plan, totals: Totals) -> None:
        self._runs[fingerprint(plan)] = totals
        self.save()

    def finish(self) -> None:
        self._checkpoint.finish()

    def save(self) -> bool:
        return self._checkpoint.save({"runs": {plan: totals.to_json() for plan, totals in self._runs.items()}})


def _runs_from(data: Json) -> dict[str, Totals]:
    return {plan: Totals.from_json(totals) for plan, totals in data["runs"].items()}
