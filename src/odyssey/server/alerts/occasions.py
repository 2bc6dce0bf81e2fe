"""When a person is alerted, and in what words. All of it is what a spectator could see."""

from dataclasses import dataclass

from odyssey.server.tables.document import Document


@dataclass(frozen=True)
class Occasion:
    kind: str
    """Tells it apart from a person's other occasions, for as long as it lasts."""
    headline: str
    """To go before "in" and the game's title."""
    text: str
    waits: bool = False
    """Whether the table waits for them, so that they need telling even if their page is open."""


@dataclass(frozen=True)
class Alert:
    table_id: str
    title: str
    text: str

    @property
    def path(self) -> str:
        """With no token: the device that opens it has its own."""
        return f"/t/{self.table_id}"


def occasions_for(document: Document, person: int) -> dict[str, Occasion]:
    """All that this person might now be told of. They are told of those that a change adds."""
    seats = [document.seats[number] for number in document.seats_of(person) if not document.seats[number].resigned]
    found = []
    if to_move := [seat.label for seat in seats if seat.decision is not None and seat.bot is None]:
        found.append(Occasion("move", "Your move", f"The game is waiting for {' and '.join(to_move)}.", waits=True))
    for request in document.proposals:
        if person == document.subject_of(request) or person in request.waiting:
            found.append(Occasion(f"request {request.id}", "Your answer is needed", request.text, waits=True))
    for seat in seats:
        if seat.has_stand_in and not seat.bot_chosen and document.status == "playing":
            text = f"A bot is playing for {seat.label}. Open the game to take the seat back."
            found.append(Occasion(f"stand-in {seat.title}", "A bot has your seat", text))
    if document.result is not None:
        found.append(Occasion("over", "Game over", "The game has ended. Open it to see the result."))
    if document.rematch is not None:
        found.append(Occasion("rematch", "A rematch", "A rematch has begun, and a seat is yours."))
    return {occasion.kind: occasion for occasion in found}
