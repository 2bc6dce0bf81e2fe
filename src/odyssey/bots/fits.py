"""What self-play has taught a game's expert: its practised styles, its evaluation, and perhaps an instinct.

Each game carries a fit to its built-in edition. Stored games go on with the edition of an earlier version, so a game
also carries a fit to any of those that the first serves badly. `scripts/fit_expert.py` makes one for any other edition,
and keeps it in the user's data folder, where the expert finds it whenever that very edition is played.
"""

import json
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Final, Self, TypedDict

from platformdirs import user_data_path

from odyssey.bots.search.network import Layer, Network
from odyssey.core.game import Game

Weights = dict[str, float]
"""Some of the weights of a game's rules of thumb, by name."""

STYLES_FILE: Final = "practised.json"
EVALUATION_FILE: Final = "evaluation.json"
INSTINCT_FILE: Final = "instinct.json"
_INSTINCTS_SCALE: Final = 100


class StoredLayer(TypedDict):
    weights: list[list[int]]
    """By input, then by unit."""
    biases: list[int]


class StoredEvaluation(TypedDict):
    scale: int
    """Weights and biases are whole numbers of this fraction."""
    layers: list[StoredLayer]
    """The last has one unit, and is not rectified."""
    doubts: list[float]
    """Where the network predicts a lead: by stage, the difference that makes one seat e times as likely to win."""


def network_from(stored: StoredEvaluation) -> Network:
    def scaled(numbers: list[int]) -> list[float]:
        return [number / stored["scale"] for number in numbers]

    *hidden, last = stored["layers"]
    layers = [Layer([scaled(row) for row in layer["weights"]], scaled(layer["biases"])) for layer in hidden]
    return Network(layers, scaled([row[0] for row in last["weights"]]), scaled(last["biases"])[0])


class StoredInstinct(TypedDict):
    weights: list[int]
    """By cue, in hundredths."""
    evaluation: StoredEvaluation


class Instinct:
    """How much each cue speaks for an answer, and an evaluation of the play that follows such answers."""

    def __init__(self, stored: StoredInstinct) -> None:
        self.stored = stored
        self.weights = [weight / _INSTINCTS_SCALE for weight in stored["weights"]]
        self.network = network_from(stored["evaluation"])

    @classmethod
    def rounded(cls, weights: list[float], evaluation: StoredEvaluation) -> Self:
        return cls({"weights": [round(weight * _INSTINCTS_SCALE) for weight in weights], "evaluation": evaluation})


class Fit:
    def __init__(
        self, styles: dict[str, Weights], evaluation: StoredEvaluation, instinct: Instinct | None = None
    ) -> None:
        self.styles = styles
        """By side, the weights in which the expert differs from `steady`."""
        self.evaluation = evaluation
        self.network = network_from(evaluation)
        self.instinct = instinct

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        texts = {STYLES_FILE: json.dumps(self.styles, indent=1)}
        if self.instinct:
            texts[INSTINCT_FILE] = json.dumps(self.instinct.stored, separators=(",", ":"))
        # Last, since a folder counts as a fit once it has this file.
        texts[EVALUATION_FILE] = json.dumps(self.evaluation, separators=(",", ":"))
        for name, text in texts.items():
            (folder / f"{name}.part").write_text(text + "\n", encoding="utf-8")
            (folder / f"{name}.part").replace(folder / name)
        _read.cache_clear()


@lru_cache(maxsize=16)
def _read(folder: Path) -> Fit:
    styles, evaluation = (json.loads((folder / name).read_bytes()) for name in (STYLES_FILE, EVALUATION_FILE))
    instinct = folder / INSTINCT_FILE
    return Fit(styles, evaluation, Instinct(json.loads(instinct.read_bytes())) if instinct.exists() else None)


def _refits() -> Path:
    return user_data_path("odyssey-table", appauthor=False) / "fits"


def built_in_fit(game: Game) -> Fit:
    return _read(game.folder() / "bots" / "search")


@lru_cache(maxsize=16)
def _name(game: Game) -> str:
    """For all that a fit hangs on, so that one made for other values or another network is never read."""
    values = game.setup()["edition"] | {"name": ""}
    built_in = built_in_fit(game)
    cues = len(built_in.instinct.weights) if built_in.instinct else 0
    made_for = json.dumps([game.rules_version, built_in.network.inputs, cues, values])
    return f"{game.id}-{blake2b(made_for.encode(), digest_size=8).hexdigest()}"


def refit_folder(game: Game) -> Path:
    return _refits() / _name(game)


def fitted(game: Game) -> Fit:
    """The fit to this game's edition if one has been made, or else the built-in one. Ask once for each bot."""
    for folder in refit_folder(game), game.folder() / "bots" / "search" / "fits" / _name(game):
        if (folder / EVALUATION_FILE).exists():
            return _read(folder)
    return built_in_fit(game)
