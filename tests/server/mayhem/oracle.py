"""What docs/browser-routes.md promises about consent, worked out from what people did. It reads no server state."""

from dataclasses import dataclass, field

LEAST_PATIENCE = 5 * 60
MOST_PATIENCE = 24 * 3600


@dataclass(eq=False)
class Friend:
    name: str
    seats: list[int]
    keys: list[str] = field(default_factory=list)
    """The tokens that ought to open their seats now, whether or not they still have them."""
    has_keys: bool = True
    invite: str | None = None
    """An invitation that ought to work."""
    sat_down: bool = True
    arrived: bool = True

    def __repr__(self):
        return self.name


@dataclass(eq=False)
class Request:
    kind: str
    asker: Friend | None
    """None for a host with no seat."""
    at: float
    subject: Friend | None = None
    seat: int | None = None
    invite: str | None = None
    agreed: set[Friend] = field(default_factory=set)
    refused: bool = False
    patience: float = MOST_PATIENCE
    """The least that a request for a stand-in must go unanswered."""


class Oracle:
    def __init__(self, friends, host):
        self.friends, self.host = friends, host
        self.may_talk = set()
        self.new_game()

    def new_game(self):
        self.requests = {}
        self.resigned, self.stood_in, self.chose_bot = set(), set(), set()
        self.notes = {}

    def rematch(self, players, asker):
        self.new_game()
        self.may_talk = {(seat + 1) % players for seat in self.may_talk}
        for friend in self.friends:
            friend.seats = [(seat + 1) % players for seat in friend.seats]
            friend.arrived = friend is asker

    def owner(self, seat):
        return next((friend for friend in self.friends if seat in friend.seats), None)

    def in_the_game(self):
        return {friend for friend in self.friends if friend.sat_down and set(friend.seats) - self.resigned}

    def keys_changed(self, friend):
        """Whoever had the old keys may have asked or answered with them."""
        for request in self.requests.values():
            if request.kind == "reissue":
                request.agreed.discard(friend)
                request.refused |= friend in (request.asker, request.subject)

    def allows_new_link(self, request):
        if request.refused:
            return False
        if request.subject in request.agreed:
            return True
        witnesses = self.in_the_game() - {request.subject, request.asker}
        if request.asker is request.subject and not witnesses:
            return True
        backers = request.agreed - {request.asker}
        return witnesses <= backers and len(backers) >= (1 if request.asker else 2)

    def allows_stand_in(self, request, now):
        if request.refused:
            return False
        is_own_wish = request.asker is request.subject or not request.subject.sat_down
        return is_own_wish or bool(request.agreed - {request.asker}) or now >= request.at + request.patience

    def allows_for_everyone(self, request):
        """Abandoning, pausing and starting the clock again."""
        others = self.in_the_game() - {request.asker}
        playing = {friend for friend in others if set(friend.seats) - self.resigned - self.stood_in}
        return not request.refused and playing <= request.agreed and (not others or bool(request.agreed))

    def bot_may_talk(self, seat):
        return seat in self.chose_bot | self.resigned | self.may_talk
