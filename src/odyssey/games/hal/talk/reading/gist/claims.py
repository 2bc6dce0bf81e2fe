"""The claims of a clause, from the first of the looser readings that finds any."""

from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.talk.reading.gist.actions import of_a_meeting, of_an_action
from odyssey.games.hal.talk.reading.gist.cards import of_a_run, of_cards, plain_holdings
from odyssey.games.hal.talk.reading.gist.sketch import Sketch
from odyssey.games.hal.talk.reading.gist.topics import topic


def gist(clause: Sketch, shared: Kind | None) -> list[Claim]:
    """`shared` is the stance of an action to which the clause is joined."""
    if holdings := plain_holdings(clause):
        return holdings
    if kind := topic(clause):
        return [{"kind": kind}, *(of_cards(clause) if kind == "help" else [])]
    return of_an_action(clause, shared) or of_a_run(clause) or of_cards(clause) or of_a_meeting(clause)
