"""Notes, put into words. Every event has `type`, `n` and a sentence in `text`; all but `end` have the `seat` that
acted. A field in [brackets] is seen only by that seat (and, for `give`, the receiver).

    begin         monolith, characters: a new game; `seat` holds the monolith
    deal          count, [cards]
    turn          opening_turns: a turn begins; HAL has that many more before the crew's first
    reshuffle     deck ("hal" or "crew"), count: the discards become the deck, in the middle of a draw
    draw          count, [cards]: HAL's too. A draw that spans a reshuffle is two events, one on each side of it
    show          card
    play          card, from ("shown" or "hidden"); system and malfunctions (there now), or door
    pass
    terminate     system
    pick          target (a seat), card ("scan" or "target"), empty (whether that hand is)
    scan          card: `seat` reveals and discards it
    target        target, card, hit: on a hit, the card is discarded
    discard       [card]. HAL's has from, and its card is public if it was shown
    move          from, to, path (both ends included)
    give          to, [card]
    ask, decline  to
    repair        system: a repair begins
    spend         card, system, removed (returned to HAL's discards), malfunctions (left)
    repaired      system, malfunctions: the repair is over
    restore       system: it works again
    open          door: an `open` is trashed
    cancel        card (HAL's, to HAL's discards): a `cancel` is discarded
    recover       count, [cards]: a `recover` is discarded, and these are all the discards, sorted
    take          [card]
    disconnect    cards, disconnects (so far), size (HAL's hand size now)
    end-turn      the turn ends without a draw
    end           reason, winners
    talk          text (as typed); for a claim, also claim and sentence (see `talk`)
"""

from typing import Final

from odyssey.core.events import Event
from odyssey.core.json_types import Json
from odyssey.games.hal.rules import notes
from odyssey.games.hal.rules.cards import (
    COMMS,
    CREW_CARD_IDS,
    CREW_CARD_NAMES,
    DOOR_CARD,
    GRAVITY,
    HAL_CARD_IDS,
    HAL_CARD_NAMES,
    LIP_READ,
    MEMORY,
    RUN_LENGTH,
    SCAN,
    SYSTEM_COUNT,
    SYSTEM_IDS,
    SYSTEM_NAMES,
    crew_ids,
    hal_ids,
)
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.ship import DOOR_IDS, DOOR_NAMES, SPACE_NAMES, shortest_path
from odyssey.games.hal.rules.table import HAL, repair_strength
from odyssey.games.hal.rules.wording import capital, counted, listed, result_of

REVEALS: Final = True


def describe(rules: Ruleset, note: int, cards: list[int]) -> Event:
    kind, seat, first, second, third = notes.unpack(note)
    if kind in (notes.DEALT, notes.DREW):
        return _draw(rules, "deal" if kind == notes.DEALT else "draw", seat, cards or notes.unpack_cards(first, third))
    if kind == notes.HAL_DREW:
        return _draw(rules, "draw", seat, [first])
    if kind == notes.RECOVERED:
        return _recover(rules, seat, sorted(cards))
    if kind <= notes.RESHUFFLED or kind == notes.ENDED_GAME:
        return _course_of_play(rules, kind, seat, third if kind == notes.RESHUFFLED else first)
    if kind <= notes.HAL_DISCARDED:
        return _hals_turn(rules, kind, seat, first, second, third)
    return _crew_turn(rules, kind, seat, first, second, third)


def _public(type: str, seat: int, text: str, fields: Json, reveals: bool = False) -> Event:
    return Event(type, {"seat": seat, **fields, "text": text}, None, None, reveals)


def _draw(rules: Ruleset, type: str, seat: int, cards: list[int]) -> Event:
    opening = f"{rules.names[seat]} {'is dealt' if type == 'deal' else 'draws'}"
    names = HAL_CARD_NAMES if seat == HAL else CREW_CARD_NAMES
    amount = "a card" if len(cards) == 1 else f"{len(cards)} cards" if cards else "nothing"
    public = {"seat": seat, "count": len(cards), "text": f"{opening} {amount}."}
    secret = {
        "cards": hal_ids(cards) if seat == HAL else crew_ids(cards),
        "text": f"{opening} {listed([names[card] for card in cards])}.",
    }
    return Event(type, public, secret, [seat], REVEALS)


def _recover(rules: Ruleset, seat: int, pile: list[int]) -> Event:
    opening = f"{rules.names[seat]} plays Recover and looks through the discards"
    public = {"seat": seat, "count": len(pile), "text": f"{opening}."}
    secret = {"cards": crew_ids(pile), "text": f"{opening}: {listed([CREW_CARD_NAMES[card] for card in pile])}."}
    return Event("recover", public, secret, [seat], REVEALS)


def _course_of_play(rules: Ruleset, kind: int, seat: int, number: int) -> Event:
    who = rules.names[seat]
    if kind == notes.BEGAN:
        text = f"The crew start in the pod bay, and {who} has the monolith."
        characters = [character.id for character in rules.characters[1:]]
        return _public("begin", seat, text, {"monolith": seat, "characters": characters}, REVEALS)
    if kind == notes.TURN:
        more = f", with {counted(number, 'more opening turn')} to come" if number else ""
        return _public("turn", seat, f"{who}'s turn{more}.", {"opening_turns": number})
    if kind == notes.RESHUFFLED:
        text = f"{who if seat == HAL else 'The crew'}'s discards are shuffled into a new deck."
        return _public("reshuffle", seat, text, {"deck": "hal" if seat == HAL else "crew", "count": number}, REVEALS)
    result = result_of(number, rules.players)
    return Event("end", {"reason": result.reason, "winners": result.winners, "text": result.text})


def _hals_turn(rules: Ruleset, kind: int, seat: int, first: int, second: int, third: int) -> Event:
    if kind == notes.SHOWED:
        effect = " The crew cannot talk or give cards." if first == LIP_READ else ""
        text = f"HAL shows {HAL_CARD_NAMES[first]}.{effect}"
        return _public("show", seat, text, {"card": HAL_CARD_IDS[first]}, REVEALS)
    if kind == notes.PLAYED:
        return _play(rules, first, second != 0, third)
    if kind == notes.PASSED:
        return _public("pass", seat, "HAL has no card to play, and passes.", {}, REVEALS)
    if kind == notes.TERMINATED:
        text = f"{capital(SYSTEM_NAMES[first])} is terminated{termination_effect(rules, first)}."
        return _public("terminate", seat, text, {"system": SYSTEM_IDS[first]})
    if kind == notes.PICKED:
        text = f"HAL {'scans' if second == SCAN else 'targets'} {rules.names[first]}"
        text += ", who has no cards." if third else "."
        return _public("pick", seat, text, {"target": first, "card": HAL_CARD_IDS[second], "empty": third != 0})
    if kind == notes.SCANNED:
        text = f"{rules.names[seat]} reveals and discards {CREW_CARD_NAMES[first]}."
        return _public("scan", seat, text, {"card": CREW_CARD_IDS[first]}, REVEALS)
    if kind == notes.TARGETED:
        outcome = "reveals and discards it" if third else "does not have it"
        text = f"HAL names {CREW_CARD_NAMES[second]}. {rules.names[first]} {outcome}."
        fields = {"target": first, "card": CREW_CARD_IDS[second], "hit": third != 0}
        return _public("target", seat, text, fields, REVEALS)
    card: Json = {"card": HAL_CARD_IDS[first], "text": f"HAL discards {HAL_CARD_NAMES[first]}."}
    if second:
        return Event("discard", {"seat": seat, "from": "hidden", "text": "HAL discards a hidden card."}, card, [HAL])
    return Event("discard", {"seat": seat, "from": "shown", **card})


def termination_effect(rules: Ruleset, system: int) -> str:
    """The end of a sentence that says what the crew lose with a system (2.5)."""
    if system == GRAVITY:
        return f": the crew move {counted(rules.move_without_gravity, 'space')}"
    if system == MEMORY:
        return f": the hand limit is {rules.hand_limit_without_memory}"
    if system == COMMS:
        return f": picturephones draw {counted(rules.phone_draw_without_comms, 'card')}"
    return ""


def _play(rules: Ruleset, card: int, hidden: bool, malfunctions: int) -> Event:
    fields: Json = {"card": HAL_CARD_IDS[card], "from": "hidden" if hidden else "shown"}
    text = f"HAL plays a {fields['from']} {HAL_CARD_NAMES[card]}."
    if card < SYSTEM_COUNT:
        fields.update({"system": SYSTEM_IDS[card], "malfunctions": malfunctions})
        text += f" {capital(SYSTEM_NAMES[card])} is at {malfunctions} of {rules.thresholds[card]}."
    elif card < SCAN:
        fields["door"] = DOOR_IDS[card - DOOR_CARD]
        text = f"HAL plays a {fields['from']} card and closes {DOOR_NAMES[card - DOOR_CARD]}."
    return _public("play", HAL, text, fields, hidden)


def _crew_turn(rules: Ruleset, kind: int, seat: int, first: int, second: int, third: int) -> Event:
    who = rules.names[seat]
    if kind == notes.MOVED:
        path = shortest_path(rules.routes[first], second, third)
        text = f"{who} moves to {SPACE_NAMES[second]}."
        return _public("move", seat, text, {"from": path[0], "to": path[-1], "path": path})
    if kind == notes.GAVE:
        opening = f"{who} gives {rules.names[first]}"
        public = {"seat": seat, "to": first, "text": f"{opening} a card."}
        return Event("give", public, _secret_card(opening, second), [seat, first], REVEALS)
    if kind == notes.ASKED:
        return _public("ask", seat, f"{who} asks {rules.names[first]} for a card.", {"to": first})
    if kind == notes.DECLINED:
        return _public("decline", seat, f"{who} gives {rules.names[first]} nothing.", {"to": first})
    if notes.BEGAN_REPAIR <= kind <= notes.RESTORED:
        return _repair(rules, kind, seat, first, second, third)
    if kind == notes.OPENED:
        return _public("open", seat, f"{who} opens {DOOR_NAMES[first]} for good.", {"door": DOOR_IDS[first]}, REVEALS)
    if kind == notes.CANCELLED:
        text = f"{who} cancels HAL's {HAL_CARD_NAMES[first]}."
        return _public("cancel", seat, text, {"card": HAL_CARD_IDS[first]}, REVEALS)
    if kind == notes.TOOK:
        public = {"seat": seat, "text": f"{who} takes a card from the discards."}
        return Event("take", public, _secret_card(f"{who} takes", first), [seat])
    if kind == notes.DISCONNECTED:
        cards = crew_ids(list(range(first, first + RUN_LENGTH)))
        text = f"{who} trashes {run_name(first)}: Disconnect {second} of {rules.disconnects_to_win}."
        fields = {"cards": cards, "disconnects": second, "size": rules.hal_hand_size - second}
        return _public("disconnect", seat, text, fields, REVEALS)
    if kind == notes.DISCARDED:
        public = {"seat": seat, "text": f"{who} discards a card."}
        return Event("discard", public, _secret_card(f"{who} discards", first), [seat])
    return _public("end-turn", seat, f"{who} ends the turn without drawing.", {})


def run_name(lowest: int) -> str:
    return f"Logic {lowest + 1}, {lowest + 2} and {lowest + 3}"


def _secret_card(opening: str, card: int) -> Json:
    return {"card": CREW_CARD_IDS[card], "text": f"{opening} {CREW_CARD_NAMES[card]}."}


def _repair(rules: Ruleset, kind: int, seat: int, first: int, second: int, third: int) -> Event:
    who = rules.names[seat]
    if kind == notes.SPENT:
        removed = min(third, repair_strength(rules, seat, first, second))
        effect = f"removes {counted(removed, 'malfunction')}" if removed else "removes nothing"
        spent = {
            "card": CREW_CARD_IDS[first],
            "system": SYSTEM_IDS[second],
            "removed": removed,
            "malfunctions": third - removed,
        }
        return _public("spend", seat, f"{who} spends {CREW_CARD_NAMES[first]} and {effect}.", spent, REVEALS)
    system = SYSTEM_NAMES[first]
    fields: Json = {"system": SYSTEM_IDS[first]}
    if kind == notes.BEGAN_REPAIR:
        return _public("repair", seat, f"{who} starts to repair {system}.", fields)
    if kind == notes.RESTORED:
        return _public("restore", seat, f"{capital(system)} works again.", fields)
    fields["malfunctions"] = second
    text = f"{who} finishes the repair. {capital(system)} is at {second} of {rules.thresholds[first]}."
    return _public("repaired", seat, text, fields)
