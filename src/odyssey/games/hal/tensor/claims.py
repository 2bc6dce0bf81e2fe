"""The claims that a crew member can make as actions, and the field in which every seat, HAL too, keeps them."""

from typing import Final, cast, final

from odyssey.core.json_types import Json
from odyssey.core.tensors.encoder import Saying
from odyssey.core.tensors.layout import Layout
from odyssey.core.tensors.marks import Mark, one_more, wipe_columns
from odyssey.games.hal.game import HalGame
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema.claims import Claim, Said, claims_of
from odyssey.games.hal.schema.ids import CREW_CARD_IDS
from odyssey.games.hal.talk.names import Names
from odyssey.games.hal.talk.part import talk_of
from odyssey.games.hal.talk.saying import say
from odyssey.games.hal.tensor.seen import crew_seats

_VERBS: Final = ["give", "ask", "repair", "open", "cancel", "recover", "disconnect", "draw"]


def _topics(names: Names) -> list[list[Claim]]:
    """A claim replaces its speaker's last one on the same topic."""
    deeds = [f"move {space}" for space in names.spaces] + _VERBS
    topics: list[list[Claim]] = [
        [{"kind": "have", "card": card}, {"kind": "lack", "card": card}, {"kind": "need", "card": card}]
        for card in CREW_CARD_IDS
    ]
    questions: list[Claim] = [{"kind": "query", "card": card} for card in CREW_CARD_IDS]
    questions.append({"kind": "query"})
    topics.append(questions)
    topics.append([{"kind": "meet", "space": space} for space in names.spaces])
    topics.append([{"kind": "will", "action": deed} for deed in deeds])
    topics.append([{"kind": "do", "action": deed} for deed in deeds])
    topics.append([{"kind": "plan", "run": lowest} for lowest in names.logic if names.is_run(lowest)])
    return topics


def _label(claim: Claim) -> str:
    """Whom it is said to is left out, and so is the object of any deed but a move."""
    action = claim.get("action", "")
    deed = action if action.startswith("move ") else action.partition(" ")[0]
    return f"{claim['kind']} {deed or claim.get('card') or claim.get('space') or claim.get('run') or ''}".strip()


@final
class Claims:
    def __init__(self, layout: Layout, game: HalGame) -> None:
        names = talk_of(game).names
        topics = _topics(names)
        claims = [claim for topic in topics for claim in topic]
        labels = [_label(claim) for claim in claims]
        self.sayings = [Saying(f"say {_label(claim)}", say(names, [claim]), cast(Json, claim)) for claim in claims]
        field = layout.declare("said", "Each crew seat's latest claim on each topic", crew_seats(game.rules), labels)
        self._marks: dict[tuple[int, str], list[Mark]] = {}
        for seat in game.rules.crew_seats:
            for topic in topics:
                first = labels.index(_label(topic[0]))
                wiped = wipe_columns(field, seat - 1, first, len(topic))
                for column in range(first, first + len(topic)):
                    self._marks[seat, labels[column]] = [wiped, one_more(field, seat - 1, column)]

    def marks(self, said: Said) -> list[Mark]:
        claims = [] if said["seat"] == HAL else claims_of(said)
        return [mark for claim in claims for mark in self._marks.get((said["seat"], _label(claim)), [])]
