"""Every reason why an action or a line of talk can be refused. `words.reasons` has the sentence for each."""

from enum import Enum


class Why(Enum):
    """Each is an id and a rule's number. Where the number is blank, it is that of the action or the phase in hand."""

    OK = ("ok", "")

    # Whose decision it is
    GAME_OVER = ("game-over", "")
    NOT_YOUR_TURN = ("not-your-turn", "1.6")
    NOT_YOUR_DECISION = ("not-your-decision", "")
    DECIDE_FIRST = ("decide-first", "")
    ONLY_HAL = ("only-hal", "1.1")
    NOT_REPAIRING = ("not-repairing", "6.5")
    NOT_RECOVERING = ("not-recovering", "6.8")
    NO_CALL_TO_DISCARD = ("no-call-to-discard", "6.3")
    NOT_ASKED = ("not-asked", "7.3")
    NOTHING_TO_CHOOSE = ("nothing-to-choose", "7.3")

    # HAL
    NOT_SHOWN = ("not-shown", "")
    NOT_HIDDEN = ("not-hidden", "")
    UNPLAYABLE = ("unplayable", "5.6")
    MUST_PLAY = ("must-play", "5.7")
    CANNOT_BE_SCANNED = ("being-scanned", "7.3")
    CANNOT_BE_TARGETED = ("being-targeted", "7.3")
    HIDDEN_CARDS_BARRED = ("hal-plays-hidden", "7.3")
    CARD_BARRED = ("card-barred", "7.3")

    # Any action of the crew's
    CARD_NOT_HELD = ("card-not-held", "")
    ALREADY_DONE = ("already-done", "6.3")
    IN_POD = ("in-the-pod", "2.3")
    NO_MEMORY = ("no-memory", "2.5")

    # Moving
    ALREADY_MOVED = ("already-moved", "6.1")
    ALREADY_ACTED = ("move-before-acting", "6.1")
    ALREADY_THERE = ("already-there", "6.2")
    DOOR_IN_THE_WAY = ("closed-doors", "6.2")
    TOO_FAR = ("too-far", "6.2")
    NO_GRAVITY = ("no-gravity", "2.5")
    POD_TAKEN = ("pod-taken", "2.3")

    # Giving, asking and talking
    LIP_READ = ("lip-read", "4.2")
    SILENCED = ("silenced", "4.2")
    YOURSELF = ("yourself", "")
    NOT_TOGETHER = ("not-on-same-space", "")
    ANOTHER_TEAMMATE = ("another-teammate", "")
    CANNOT_ASK = ("cannot-ask", "7.3")

    # Repairing
    NO_SYSTEM_HERE = ("no-system-here", "6.5")
    NO_MALFUNCTIONS = ("no-malfunctions", "6.5")
    NO_REPAIR_CARD = ("no-repair-card", "6.5")
    WRONG_REPAIR = ("wrong-repair-card", "6.5")
    OUT_OF_REACH = ("out-of-reach", "6.5")
    SYSTEM_IS_HERE = ("system-is-here", "6.5")
    NOTHING_SPENT = ("nothing-spent", "6.11")

    # Opening, cancelling and recovering
    NO_OPEN_CARD = ("no-open-card", "6.6")
    NOT_BESIDE_DOOR = ("not-beside-door", "6.6")
    NOT_CLOSED = ("not-closed", "6.6")
    NO_CANCEL_CARD = ("no-cancel-card", "6.7")
    NOT_IN_BAY_OR_CORE = ("not-in-bay-or-core", "6.7")
    NO_RECOVER_CARD = ("no-recover-card", "6.8")
    NOT_AT_PHONE = ("not-at-phone", "6.8")
    NO_DISCARDS = ("no-discards", "6.8")
    NOT_DISCARDED = ("not-discarded", "6.8")

    # Disconnecting and drawing
    NOT_IN_CORE = ("not-in-core", "6.9")
    RUN_WRAPS = ("run-wraps", "6.11")
    NO_RUN = ("no-run", "6.9")
    NOTHING_DRAWN_HERE = ("nothing-drawn-here", "6.11")
    NO_COMMS = ("no-comms", "2.5")

    # Abilities
    NOT_YOUR_ABILITY = ("not-your-ability", "7.3")
    NOT_SET_OFF = ("not-set-off", "7.3")
    TURN_BEGUN = ("turn-begun", "7.3")
    CONDITION_UNMET = ("condition-unmet", "7.3")
    USED_UP = ("used-up", "7.3")
    CANNOT_PAY = ("cannot-pay", "7.3")
    NO_EFFECT = ("no-effect", "7.3")
    NOT_OPTIONAL = ("not-optional", "7.3")
    NOT_A_CHOICE = ("not-a-choice", "7.3")

    # These refuse nothing, but an ability can waive them.
    SCAN_REVEALS = ("scan-reveals", "5.4")
    OPEN_IS_TRASHED = ("open-is-trashed", "6.6")
    MALFUNCTIONS_RETURN = ("malfunctions-return", "6.5")
    CANCELLED_CARDS_RETURN = ("cancelled-cards-return", "6.7")
    HAL_DAMAGES_HERE = ("hal-damages-here", "5.2")
    HAL_DAMAGES_LIFE = ("hal-damages-life", "5.2")
    HAL_DAMAGES_GRAVITY = ("hal-damages-gravity", "5.2")
    HAL_DAMAGES_MEMORY = ("hal-damages-memory", "5.2")
    HAL_DAMAGES_COMMS = ("hal-damages-comms", "5.2")
    HAL_CLOSES_HERE = ("hal-closes-here", "5.3")
    HAL_CLOSES_DOORS = ("hal-closes-doors", "5.3")

    @property
    def id(self) -> str:
        return str(self.value[0])

    @property
    def rule(self) -> str:
        return str(self.value[1])
