"""What the server asks of a worker besides a bot's turn. A job holds what seats know, or a finished game."""

from dataclasses import dataclass

from odyssey.bots.advice import hints
from odyssey.bots.workers.sights import Sight
from odyssey.core.json_types import Json
from odyssey.records.review import review
from odyssey.teach.replays import replay_or_refusal


@dataclass
class AidBatch:
    """For several seats in one trip, each from its own sight alone."""

    sights: list[Sight]

    def run(self) -> object:
        return [sight.game.aids.aids(sight.game, sight.observation()) for sight in self.sights]


@dataclass
class Advice:
    sight: Sight
    seed: int

    def run(self) -> object:
        return hints(self.sight.game, self.sight.observation(), self.seed)


@dataclass
class Review:
    record: Json

    def run(self) -> object:
        return review(self.record)


@dataclass
class Replay:
    """Answered by the frames, or by the reason why the record cannot be shown."""

    record: bytes
    viewer: int

    def run(self) -> object:
        return replay_or_refusal(self.record, self.viewer)
