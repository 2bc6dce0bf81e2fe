"""A note of something that has happened, in numbers. `log` writes notes, and `facts` reads them."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.planet import Routes


class Kind:
    DEAL: Final = 0
    SECONDARY: Final = 1
    ORDER: Final = 2
    ROUND: Final = 3
    PHASE: Final = 4
    GAME_OVER: Final = 5
    SCORE: Final = 6
    SHIP: Final = 7
    MISSED: Final = 8
    CORE_TURNS: Final = 9
    PRESSURE: Final = 10
    PRODUCED: Final = 11
    FLIP: Final = 12
    SPAWN: Final = 13
    HATCH_SET: Final = 14
    DRAW: Final = 15
    DRAW_TWO: Final = 16
    PROGRAM: Final = 17
    READY: Final = 18
    PROGRAMMED: Final = 19
    TAKE_BACK: Final = 20
    REVEAL: Final = 21
    BOOST: Final = 22
    DISCARD: Final = 23
    KEEP: Final = 24
    USE_CAPTIVE: Final = 25
    PICK_UP: Final = 26
    STRESS: Final = 27
    CALM: Final = 28
    DAMAGE: Final = 29
    SHIELDS: Final = 30
    BATTERY: Final = 31
    BATTERY_LOST: Final = 32
    STORE: Final = 33
    CHOOSE: Final = 34
    NO_ROOM: Final = 35
    LEAVE: Final = 36
    MELT: Final = 37
    PAY: Final = 38
    PAY_BATTERY: Final = 39
    MOVE: Final = 40
    PASS: Final = 41
    FORCE: Final = 42
    COMPARE: Final = 43
    MINE: Final = 44
    DIG: Final = 45
    CORE_FLIPS: Final = 46
    UNLOCK: Final = 47
    ATTACK: Final = 48
    ATTACK_BETABOT: Final = 49
    ATTACK_ALPHABOT: Final = 50
    ZAP: Final = 51
    CAPTURE: Final = 52
    DISINTEGRATE: Final = 53
    SCRAP: Final = 54
    ELITE_FALLS: Final = 55
    PRODUCE: Final = 56
    ACTIVATE: Final = 57
    ARM: Final = 58
    DISARM: Final = 59
    OPEN_BOX: Final = 60
    WORK_HATCH: Final = 61
    BUY: Final = 62
    WAIVE: Final = 63
    ALPHABOT_PAYS: Final = 64
    EQUIP: Final = 65
    OFFER: Final = 66
    WASTED: Final = 67
    HAIL: Final = 68
    DROP_CARGO: Final = 69
    LOAD: Final = 70
    DELIVER: Final = 71
    DELIVER_ALPHABOT: Final = 72
    ENTER_HULL: Final = 73
    HER_BATTERY: Final = 74
    CONTROL_AI_CARD: Final = 75
    CONTROL_STEER: Final = 76
    SERVER_DRAW: Final = 77
    AI_CARD: Final = 78
    STEER: Final = 79
    REPAIR: Final = 80
    TAKE: Final = 81
    HER_DAMAGE: Final = 82
    HER_SHIELDS: Final = 83
    HER_STORES: Final = 84
    HER_BOX: Final = 85
    HER_STEP: Final = 86
    HER_VAULT: Final = 87
    SURFACE: Final = 88
    CARRIED: Final = 89
    SHIFT: Final = 90
    CONVERT: Final = 91
    SLOT_BATTERY: Final = 92
    EXPLODE: Final = 93
    LASER: Final = 94
    LASER_ALPHABOT: Final = 95
    STEAL: Final = 96
    ARMS_ITSELF: Final = 97
    SPREAD: Final = 98
    ELITE_STRIKES: Final = 99
    ELITE_MOVES: Final = 100
    ITEM_WORKS: Final = 101
    ABILITY: Final = 102
    POINTS: Final = 103
    LOOK: Final = 104
    BURY: Final = 105
    DESTROYED: Final = 106
    LOCK_OPENS: Final = 107
    WALK: Final = 108
    STRIKE: Final = 109
    ROB: Final = 110
    LOOT: Final = 111
    AI_MARKER: Final = 112
    MARKERS: Final = 113
    CARGO_CARD: Final = 114
    FILL_SLOT: Final = 115
    RELEASE: Final = 116
    USED_UP: Final = 117
    FREE_BOOST: Final = 118
    NEW_HATCH: Final = 119
    SHIP_BACK: Final = 120
    BOX_CARD: Final = 121


KINDS: Final = 122


class Note:
    """Who did it, to or with what, how much, and where. The other two numbers mean what `log` puts in them.

    It must not be marked `acyclic` for speed: mypyc then corrupts memory when freeing a log that many clones share.
    """

    def __init__(self, kind: int, seat: int, what: int, count: int, place: int, detail: int, more: int) -> None:
        self.kind = kind
        self.seat = seat
        self.what = what
        self.count = count
        self.place = place
        self.detail = detail
        self.more = more


def pack(kind: i64, seat: i64, what: i64, count: i64, place: i64, detail: i64, more: i64) -> object:
    """A note as one number, since a log of objects keeps the garbage collector busy for a fifth of a random game.

    Each field has a byte, which holds T.NONE to 254. The rare note with any other number stays an object.
    """
    if ((seat + 1) | (what + 1) | (count + 1) | (place + 1) | (detail + 1) | (more + 1)) >> 8 != 0:
        return Note(kind, seat, what, count, place, detail, more)
    packed = (kind + 1) | (seat + 1) << 8 | (what + 1) << 16 | (count + 1) << 24
    return packed | (place + 1) << 32 | (detail + 1) << 40 | (more + 1) << 48


def unpack(note: object) -> Note:
    if isinstance(note, Note):
        return note
    assert isinstance(note, int)
    return Note(
        _byte(note, 0), _byte(note, 1), _byte(note, 2), _byte(note, 3), _byte(note, 4), _byte(note, 5), _byte(note, 6)
    )


def _byte(packed: i64, place: i64) -> int:
    return (packed >> 8 * place & 255) - 1


@final
class TurnOrder(Note):
    def __init__(self, order: list[int]) -> None:
        super().__init__(Kind.ORDER, T.NONE, T.NONE, 1, T.NONE, 0, 0)
        self.order = order


@final
class Journey(Note):
    """It keeps the map as it was, so that the path is worked out only if somebody reads the event."""

    def __init__(
        self, kind: int, seat: int, start: int, goal: int, forced: bool, routes: Routes, her_vault: int, her_place: int
    ) -> None:
        super().__init__(kind, seat, T.NONE, 1, goal, 0, 0)
        self.start = start
        self.forced = forced
        self._routes = routes
        self._her_vault = her_vault
        self._her_place = her_place

    def path(self) -> list[int]:
        return self._routes.path(self.start, self.place, self.forced, self._her_vault, self._her_place)
