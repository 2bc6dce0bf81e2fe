"""Every reason why an action can be refused. `words.reasons` has the sentence for each."""

from enum import Enum


class Why(Enum):
    """Each is an id and a rule's number. Where the number is blank, it is that of the action or the phase in hand."""

    OK = ("ok", "")

    # Whose decision it is
    GAME_OVER = ("game-over", "13.1")
    NOT_YOUR_DECISION = ("not-your-decision", "")
    DECIDE_FIRST = ("decide-first", "")
    ALREADY_READY = ("already-ready", "5.4")

    # Cards
    NO_SUCH_DECK = ("no-such-deck", "14.1")
    EMPTY_DECK = ("empty-deck", "5.4")
    SAME_KIND = ("same-kind", "5.2")
    NOT_TWO_OF_A_KIND = ("not-two-of-a-kind", "5.2")
    CARD_NOT_HELD = ("card-not-held", "")
    PROGRAM_FULL = ("program-full", "3.9")

    # Around a card's action
    WRONG_CARD = ("wrong-card", "")
    USED_UP = ("used-up", "6.2")
    NEEDS_BOOST = ("needs-boost", "")
    MOVE_PAUSED = ("move-paused", "6.7")
    CAPTIVE_NOT_BOOSTED = ("captive-not-boosted", "6.7")
    ALREADY_BOOSTED = ("already-boosted", "6.2")
    BOOST_SLOT_EMPTY = ("boost-slot-empty", "6.3")
    TRACK_TOO_LOW = ("track-too-low", "6.3")
    WRONG_BATTERY = ("wrong-battery", "6.3")
    NO_WAY_INTO_HULL = ("no-way-into-hull", "11.2")
    CAPTIVE_ALREADY_SPENT = ("captive-already-spent", "6.7")
    NO_CAPTIVE = ("no-captive", "8.9")
    CAPTIVE_IDLE = ("captive-idle", "8.9")
    NO_SUCH_KEEP_COST = ("no-such-keep-cost", "6.5")
    CANNOT_PAY_TO_KEEP = ("cannot-pay-to-keep", "6.5")
    NOT_LYING_THERE = ("not-lying-there", "")
    NO_ROOM = ("no-room", "3.6")

    # Move
    GOES_NOWHERE = ("goes-nowhere", "7.7")
    NAME_A_CONSOLE_SPACE = ("name-a-console-space", "7.3")
    SURFACED = ("surfaced", "11.11")
    NO_PATHWAY = ("no-pathway", "2.1")
    LOCKED = ("locked", "2.8")
    TOO_FAR = ("too-far", "7.1")
    VAULT_FULL = ("vault-full", "2.2")
    COMBAT_SPACE_FULL = ("combat-space-full", "2.6")
    FORCING_GAINS_NOTHING = ("forcing-gains-nothing", "7.2")
    NOTHING_TO_PICK_UP = ("nothing-to-pick-up", "6.7")
    NO_WAY_ON = ("no-way-on", "6.7")

    # Mine and Connect
    NOTHING_TO_EXTRACT = ("nothing-to-extract", "8.1")
    VAULT_BLOCKED = ("vault-blocked", "")
    NOT_IN_A_TUNNEL = ("not-in-a-tunnel", "8.4")
    NOT_BY_THE_HATCH = ("not-by-the-hatch", "8.5")
    HATCH_CLOSED = ("hatch-closed", "8.5")
    ALPHABOT_ON_HATCH = ("alphabot-on-hatch", "8.5")
    ELITE_ON_HATCH = ("elite-on-hatch", "8.5")
    OTHER_HATCH = ("other-hatch", "8.5")
    NOT_THERE = ("not-there", "")
    OUT_OF_RANGE = ("out-of-range", "")
    NOT_ON_YOUR_SPACE = ("not-on-your-space", "8.9")
    SHELTERED = ("sheltered", "7.4")
    CANNOT_BE_ATTACKED = ("cannot-be-attacked", "8.6")
    ALPHABOT_IS_SAFE = ("alphabot-is-safe", "14.1")
    NO_SUCH_OFFER = ("no-such-offer", "9.1")
    NOTHING_TO_ACTIVATE = ("nothing-to-activate", "9.1")
    CANNOT_PAY = ("cannot-pay", "")
    NOT_IN_THE_SHOP = ("not-in-the-shop", "9.2")
    NOT_ON_OFFER = ("not-on-offer", "")

    # Deliveries
    NOT_ON_MANUAL_SPACE = ("not-on-manual-space", "10.1")
    SHIP_ELSEWHERE = ("ship", "10.2")
    NO_DEMAND = ("demand", "10.2")
    SPACE_MARKED = ("space", "10.2")
    TOO_STRESSED = ("stress", "10.2")
    NO_CARGO_CARD = ("cargo-card", "")
    NO_MARKER = ("marker", "")
    NO_SHIELD = ("shields", "10.2")
    TOO_FEW_BATTERIES = ("batteries", "10.2")
    NO_CARGO = ("cargo", "10.2")
    MUST_DELIVER = ("must-deliver", "10.6")
    CARGO_CARD_NEEDED = ("cargo-card-needed", "10.3")
    NOT_HELD = ("not-held", "")
    NOT_WANTED = ("not-wanted", "10.4")
    NOTHING_MORE_TO_LOAD = ("nothing-more-to-load", "10.4")
    NOTHING_LOADED = ("nothing-loaded", "10.6")
    ALPHABOT_NOT_WAITING = ("alphabot-not-waiting", "11.11")

    # Interact
    NOT_BY_ALPHABOT = ("not-by-alphabot", "11.1")
    OTHER_STATION = ("other-station", "11.8")
    STATION_FULL = ("station-full", "11.1")
    OPTION_CLOSED = ("option-closed", "11.6")
    HER_SHIELDS_FULL = ("her-shields-full", "11.4")
    NO_TITANIUM = ("no-titanium", "11.4")
    ALREADY_TAKING = ("already-taking", "11.4")
    NOTHING_TAKEN = ("nothing-taken", "11.4")

    # Gains, costs, fates and items
    WRONG_TANK = ("wrong-tank", "3.2")
    TANK_FULL = ("tank-full", "3.6")
    NOTHING_TO_DIVIDE = ("nothing-to-divide", "3.2")
    MUST_TAKE = ("must-take", "3.13")
    NOT_ON_THE_LIST = ("not-on-the-list", "")
    NOTHING_TO_CHOOSE = ("nothing-to-choose", "6.8")
    TRACK_FULL = ("track-full", "")
    ONLY_DISINTEGRATED = ("only-disintegrated", "8.8")
    HOLD_TAKEN = ("hold-taken", "8.9")
    WRONG_HOLD = ("wrong-hold", "8.9")
    NO_SUCH_SCRAP = ("no-such-scrap", "8.8")
    NO_SUCH_DISCOUNT = ("no-such-discount", "")
    REST_UNPAYABLE = ("rest-unpayable", "")
    DISCOUNT_FIRST = ("discount-first", "11.5")
    NO_SUCH_SLOT = ("no-such-slot", "3.11")
    NOT_THE_ADVANCED_SLOT = ("not-the-advanced-slot", "3.11")

    # Maintenance
    TOO_LATE_TO_SHIFT = ("too-late-to-shift", "12.1")
    ALREADY_SHIFTED = ("already-shifted", "12.1")
    SAME_TANK = ("same-tank", "12.1")
    BOOST_SLOT_FULL = ("boost-slot-full", "12.1")
    NO_SUCH_BATTERY = ("no-such-battery", "12.1")
    NOT_IN_THIS_EDITION = ("not-in-this-edition", "12.1")

    # Abilities
    NOT_YOUR_ABILITY = ("not-your-ability", "15.2")
    CONDITION_UNMET = ("condition-unmet", "15.3")
    LIMIT_REACHED = ("limit-reached", "15.3")
    COST_UNMET = ("cost-unmet", "15.3")
    NO_EFFECT = ("no-effect", "15.3")
    FORBIDDEN = ("forbidden", "15.3")
    NOT_OPTIONAL = ("not-optional", "15.3")
    NOT_A_CHOICE = ("not-a-choice", "15.3")

    @property
    def id(self) -> str:
        return self.value[0]

    @property
    def rule(self) -> str:
        return self.value[1]
