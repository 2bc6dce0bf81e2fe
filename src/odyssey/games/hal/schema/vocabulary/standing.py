"""The numbers that a card can change, in the order of `rules.numbers`, and the conditions that it can waive."""

from typing import Final

from odyssey.core.abilities.vocabulary import Number, Waiver
from odyssey.games.hal.schema.ids import SYSTEM_NAMES

_OF_A_CREW_MEMBER: Final = (
    Number("moves-a-turn", "number of moves a turn", most=4, rule="6.1"),
    Number("gives-a-turn", "number of Gives a turn", most=4, rule="6.3"),
    Number("repairs-a-turn", "number of Repairs a turn", most=4, rule="6.3"),
    Number("opens-a-turn", "number of Opens a turn", most=4, rule="6.3"),
    Number("cancels-a-turn", "number of Cancels a turn", most=4, rule="6.3"),
    Number("recovers-a-turn", "number of Recovers a turn", most=4, rule="6.3"),
    Number("disconnects-a-turn", "number of Disconnects a turn", most=4, rule="6.3"),
    Number("move", "move", most=15, rule="6.2"),
    Number("hand-limit", "hand limit", least=1, most=20, rule="2.5"),
    Number("starting-hand", "starting hand", most=12, rule="1.3"),
    Number("draw", "draw", most=12, rule="6.10"),
    Number("extra-draw", "draw on any space that gives cards", most=12, rule="6.10"),
    Number("give-cards", "number of cards in one Give", least=1, most=20, rule="6.4"),
    Number("give-range", "reach in spaces for Give", most=15, rule="6.4"),
    Number("open-range", "reach in spaces for Open", most=15, rule="6.6"),
    Number("repair-range", "reach in spaces for Repair", most=15, rule="6.5"),
    Number("recover-cards", "number of cards taken at one look through the discards", least=1, most=12, rule="6.8"),
    Number("repair", "repair with each card", most=20, rule="6.5"),
    Number("matching-repair", "repair with each matching card", most=20, rule="6.5"),
    Number("specialty-repair", "repair with each matching card in your specialty", most=20, rule="6.5"),
    Number("wild-repair", "repair with each Wild Repair", most=20, rule="6.5"),
    Number("run-length", "number of logic cards for a Disconnect", least=1, most=4, rule="6.9"),
    Number("run-gaps", "allowance of missing numbers within a run", most=9, rule="6.9"),
    Number("doors-passed", "allowance of closed doors to pass through in one move", most=12, rule="6.2"),
)
OF_THE_TABLE: Final = (
    *(
        Number(f"{system}-threshold", f"ship's threshold for {name}", least=1, most=20, rule="2.4")
        for system, name in SYSTEM_NAMES.items()
    ),
    Number("hal-hand-size", "opponent's hand size", least=4, most=12, rule="1.4"),
    Number("hal-shown", "opponent's number of shown cards", least=1, most=12, rule="3.1"),
    Number("hal-opening-turns", "opponent's number of opening turns", least=1, most=12, rule="1.6"),
    Number("disconnects-to-win", "crew's number of Disconnects to win", least=1, most=4, rule="8.2"),
)
"""These are the same for everyone, and are settled at set-up."""
NUMBERS: Final = (*_OF_A_CREW_MEMBER, *OF_THE_TABLE)

WAIVERS: Final = (
    Waiver("closed-doors", "you may move through closed doors", rule="6.2"),
    Waiver("too-far", "you may move any distance", rule="6.2"),
    Waiver("move-before-acting", "you may move after taking actions", rule="6.1"),
    Waiver("pod-taken", "you may enter the pod when someone is in it", rule="2.3"),
    Waiver("in-the-pod", "you may take any action in the pod", rule="2.3"),
    Waiver("no-gravity", "terminated gravity does not slow you", rule="2.5"),
    Waiver("no-memory", "terminated memory does not lower your hand limit", rule="2.5"),
    Waiver("no-comms", "terminated comms does not lower your draw", rule="2.5"),
    Waiver("lip-read", "you may Give while HAL shows Lip Read", rule="4.2"),
    Waiver("silenced", "you may talk while HAL shows Lip Read", rule="4.2"),
    Waiver("not-on-same-space", "you may Give to a teammate on any space", rule="6.4"),
    Waiver("cannot-ask", "you may ask a teammate for a card in place of giving one", rule="7.3"),
    Waiver("wrong-repair-card", "you may use any repair card on any system", rule="6.5"),
    Waiver("out-of-reach", "you may Repair any system from any space", rule="6.5"),
    Waiver("malfunctions-return", "the malfunctions that you remove are trashed for good", rule="6.5"),
    Waiver("no-open-card", "you may Open without a card", rule="6.6"),
    Waiver("open-is-trashed", "your Open cards are discarded, not trashed", rule="6.6"),
    Waiver("not-beside-door", "you may Open any door of the ship", rule="6.6"),
    Waiver("no-cancel-card", "you may Cancel without a card", rule="6.7"),
    Waiver("not-in-bay-or-core", "you may Cancel outside the pod bay and the core", rule="6.7"),
    Waiver("cancelled-cards-return", "the shown cards that you make HAL discard are trashed for good", rule="6.7"),
    Waiver("no-recover-card", "you may Recover without a card", rule="6.8"),
    Waiver("not-at-phone", "you may Recover away from a picturephone", rule="6.8"),
    Waiver("not-in-core", "you may Disconnect outside the core", rule="6.9"),
    Waiver("run-wraps", "your runs may wrap from 12 to 1", rule="6.11"),
    Waiver("being-scanned", "Scan cannot pick you", rule="5.4"),
    Waiver("scan-reveals", "you do not reveal the card that you lose to a Scan", rule="5.4"),
    Waiver("being-targeted", "Target cannot pick you", rule="5.5"),
    Waiver("hal-plays-hidden", "HAL cannot play a hidden card", rule="5.1"),
    Waiver("hal-damages-here", "HAL cannot play a malfunction for the system on your space", rule="5.2"),
    *(
        Waiver(f"hal-damages-{system}", f"HAL cannot play a {name} malfunction", rule="5.2")
        for system, name in SYSTEM_NAMES.items()
    ),
    Waiver("hal-closes-here", "HAL cannot close a door next to you", rule="5.3"),
    Waiver("hal-closes-doors", "HAL cannot close any door", rule="5.3"),
)
"""Each id is that of a reason in `rules.reasons`."""
