"""The sentence for each event, from its declared fields alone."""

from typing import Final

from typing_extensions import TypedDict

from odyssey.games.stress_botics.schema import events
from odyssey.games.stress_botics.schema.events import abilities, rounds
from odyssey.games.stress_botics.schema.ids import SEAT_NAMES, SHIP_IDS
from odyssey.games.stress_botics.schema.vocabulary.names import FIXED_NAMES
from odyssey.games.stress_botics.words.names import Wording, counted

_PHASES: Final = {
    "events": "Phase 1: events.",
    "programming": "Phase 2: programming.",
    "actions": "Phase 3: actions.",
    "maintenance": "Phase 4: maintenance.",
    "cylindroids": "Phase 5: cylindroid activation.",
    "status": "Phase 6: status check.",
    "over": "The end.",
}
_DECKS: Final = FIXED_NAMES["deck"]
_MOODS: Final = {"hostile": "both hostile", "mixed": "one hostile", "friendly": "both friendly"}
_SUPPLIES: Final = {"track": "track", "slot": "boost slot"}


class _BySeat(TypedDict):
    seat: int


def _who(event: _BySeat) -> str:
    return SEAT_NAMES[event["seat"]]


def _round(say: Wording, number: int, event_id: str) -> str:
    card = say.edition.events[event_id]
    if not say.rules.base:
        return f"Round {number}: the event is {card.name}."
    if number > 1 and 0 in card.ships:
        # Its name may tell of a ship that stalls, which here none does.
        return f"Round {number} begins. In the base game every ship advances 1, whatever the event shows."
    ships = "ships never advance in the first round" if number == 1 else "every ship advances 1"
    return f"Round {number}: the event is {card.name}. In the base game {ships}."


def _starting_stress(say: Wording) -> str:
    """Nothing else would tell a betabot why it begins behind."""
    places = zip(("first", "second", "third", "fourth"), say.edition.start.stress[: say.rules.players], strict=False)
    return "".join(
        f" Going {place} costs {stress} stress at the start (rule 1.6)." for place, stress in places if stress
    )


def _ship(say: Wording, event: rounds.Ship) -> str:
    if event["step"] == say.rules.ships[SHIP_IDS.index(event["ship"])].length:
        return f"The {event['ship']} reaches the end orbit."
    if event["letter"] is None:
        return f"The {event['ship']} advances to step {event['step']}."
    return f"The {event['ship']} advances to step {event['step']}, and is over sector {event['letter']}."


def _name_in(say: Wording, event: abilities.Look) -> str:
    edition, card = say.edition, event["card"]
    if event["deck"] in ("events", "boxes"):
        return edition.events[card].name if event["deck"] == "events" else edition.boxes[card].name
    if event["deck"] in ("standard", "aggressive"):
        return edition.ai_cards[card].name
    return edition.hatches[card].name if event["deck"] == "hatches" else edition.items[card].name


def sentence(say: Wording, event: events.Happened) -> str:
    match event["type"]:
        case "deal":
            return f"{_who(event)} starts with {say.card(event['card'])}."
        case "secondary":
            return f"{_who(event)}'s secret objective is {say.edition.secondaries[event['secondary']].name}."
        case "order":
            return f"The turn order is {', '.join(SEAT_NAMES[seat] for seat in event['order'])}."
        case "round":
            return _round(say, event["round"], event["event"]) + (_starting_stress(say) if event["round"] == 1 else "")
        case "phase":
            return _PHASES[event["phase"]]
        case "game-over":
            return "All three ships are on the end orbit: the game is over."
        case "score":
            return (
                f"{_who(event)} scores {counted(event['points'], 'point')}. "
                f"Its secret objective was {say.edition.secondaries[event['secondary']].name}."
            )
        case "ship":
            return _ship(say, event)
        case "missed":
            return f"The {event['ship']} leaves with a demand unmet."
        case "core-turns":
            return f"The core turns {event['way']}."
        case "pressure":
            return f"The pressure is now {event['pressure']}."
        case "produced":
            return f"One {say.term(event['resource'])} appears at {say.place(event['source'])}."
        case "flip":
            return f"The tile of {say.place(event['place'])} flips."
        case "spawn":
            return f"The belt sends {say.thing(event['thing'])} to {say.place(event['place'])}."
        case "hatch":
            return f"The hatch is now {'open' if event['open'] else 'closed'}."
        case "draw":
            return f"{_who(event)} draws {say.card(event['card'])}."
        case "draw-two":
            return f"{_who(event)} declares two {event['deck'].title()} cards."
        case "program":
            return f"{_who(event)} programs {say.card(event['card'])} in slot {event['slot'] + 1}."
        case "ready":
            return f"{_who(event)} has finished programming."
        case "programmed":
            return f"{_who(event)} has programmed {counted(event['cards'], 'card')}."
        case "take-back" if "card" in event:
            return f"{_who(event)} takes back {say.card(event['card'])}."
        case "take-back":
            return f"{_who(event)} takes back the card in slot {event['slot'] + 1}."
        case "reveal":
            return f"{_who(event)} reveals {say.card(event['card'])}."
        case "boost":
            return (
                f"{_who(event)} boosts with a {say.term(event['colour'])} "
                f"battery from its {_SUPPLIES[event['supply']]}."
            )
        case "discard":
            return f"{_who(event)} discards {say.card(event['card'])}."
        case "keep":
            return f"{_who(event)} keeps {say.card(event['card'])}."
        case "use-captive":
            return f"{_who(event)} spends its captive, {say.thing(event['thing'])}."
        case "pick-up":
            return f"{_who(event)} picks up one {say.term(event['resource'])} in {say.place(event['place'])}."
        case "stress":
            return f"{_who(event)} gains {event['count']} stress, and has {event['total']}."
        case "calm":
            return f"{_who(event)} loses {event['count']} stress, and has {event['total']}."
        case "damage":
            return f"{_who(event)} loses {counted(event['shields'], 'shield')}, and has {event['total']}."
        case "shields":
            return f"{_who(event)} regains {counted(event['shields'], 'shield')}, and has {event['total']}."
        case "battery":
            return f"{_who(event)} gains a {say.term(event['colour'])} battery."
        case "battery-lost":
            return f"{_who(event)} loses a {say.term(event['colour'])} battery: its shields no longer cover it."
        case "store":
            return f"{_who(event)} puts {event['count']} {say.term(event['resource'])} in {say.tank(event['tank'])}."
        case "choose":
            return f"{_who(event)} chooses one {say.term(event['goods'])}."
        case "no-room":
            return f"{_who(event)} has no room for another {say.term(event['goods'])}."
        case "leave":
            return f"{_who(event)} leaves {event['count']} {say.term(event['resource'])}."
        case "melt" if event["bonus"]:
            return (
                f"{_who(event)}'s lava melts {counted(event['resources'], 'resource')} "
                f"in {say.tank(event['tank'])}, and makes {event['bonus']} bonus lava."
            )
        case "melt":
            return f"{_who(event)}'s lava melts {counted(event['resources'], 'resource')} in {say.tank(event['tank'])}."
        case "pay":
            return f"{_who(event)} pays {event['count']} {say.term(event['resource'])} from {say.tank(event['tank'])}."
        case "pay-battery":
            return f"{_who(event)} pays a {say.term(event['colour'])} battery."
        case "pass":
            return f"{_who(event)} leaves {say.place(event['start'])} and passes through {say.place(event['place'])}."
        case "move":
            return f"{_who(event)} moves from {say.place(event['start'])} to {say.place(event['place'])}."
        case "force":
            return f"{_who(event)} forces a way out of the core."
        case "compare":
            return f"{_who(event)} and {SEAT_NAMES[event['other']]} compare their AI: {_MOODS[event['mood']]}."
        case "mine" if "resource" in event:
            return f"{_who(event)} digs one {say.term(event['resource'])} out of {say.place(event['place'])}."
        case "mine":
            return f"{_who(event)} mines {say.place(event['place'])}."
        case "core-flips":
            return "The last lava is mined, and the core flips."
        case "unlock":
            return f"The last resource is dug from {say.place(event['place'])}, and its lock is removed."
        case "attack":
            return f"{_who(event)} attacks {say.thing(event['thing'])} at {say.place(event['place'])}."
        case "attack-betabot":
            return f"{_who(event)} attacks {SEAT_NAMES[event['other']]}."
        case "attack-alphabot":
            return f"{_who(event)} attacks Alphabot."
        case "zap":
            return f"{_who(event)}'s captive laser fires at {SEAT_NAMES[event['other']]}."
        case "capture":
            return f"{_who(event)} captures {say.thing(event['thing'])}."
        case "disintegrate":
            return f"{_who(event)} disintegrates {say.thing(event['thing'])}."
        case "scrap":
            return f"{_who(event)} scraps {say.thing(event['thing'])}."
        case "elite-falls":
            return f"{_who(event)} defeats the elite."
        case "produce":
            return f"{_who(event)} produces in {say.place(event['place'])}."
        case "activate":
            return f"{_who(event)} activates its {say.item(event['item'])}."
        case "arm":
            return f"{_who(event)} arms an explosive at {say.place(event['place'])}."
        case "disarm":
            return f"{_who(event)} disarms an explosive at {say.place(event['place'])}."
        case "open-box":
            return (
                f"{_who(event)} opens a box at {say.place(event['place'])}: "
                f"{say.edition.boxes[event['box']].name.lower()}."
            )
        case "work-hatch":
            return f"{_who(event)} works the {say.edition.hatches[event['hatch']].name.lower()}."
        case "buy":
            return f"{_who(event)} picks out the {say.item(event['item'])}."
        case "waive":
            return f"{_who(event)} is let off one {say.term(event['goods'])}."
        case "alphabot-pays":
            return f"Alphabot's tank pays one {say.term(event['resource'])} for {_who(event)}."
        case "equip":
            return f"{_who(event)} installs the {say.item(event['item'])} in slot {event['slot'] + 1}."
        case "offer":
            return f"The {say.item(event['item'])} is now on offer."
        case "no-delivery":
            return f"{_who(event)} makes no delivery."
        case "hail":
            return f"{_who(event)} hails the {event['ship']}."
        case "drop-cargo":
            return f"{_who(event)} discards its cargo card {event['letter']}."
        case "load":
            return f"{_who(event)} loads {event['count']} {say.term(event['goods'])}."
        case "deliver":
            return (
                f"{_who(event)} delivers to the {event['ship']} at {event['letter']}, "
                f"for {counted(event['points'], 'point')}."
            )
        case "deliver-alphabot":
            return f"{_who(event)} delivers Alphabot, for {counted(event['points'], 'point')}."
        case "enter-hull":
            return f"{_who(event)} goes to {say.place(event['place'])}."
        case "alphabot-battery":
            return f"Alphabot's {say.term(event['colour'])} track now holds {event['total']}."
        case "control-ai-card":
            return f"{_who(event)} has Alphabot draw an AI card."
        case "control-steer":
            return f"{_who(event)} steers Alphabot."
        case "server-draw":
            return f"{_who(event)} asks Alphabot's server for an action card."
        case "ai-card":
            return f"Alphabot resolves {say.edition.ai_cards[event['ai_card']].name}."
        case "steer":
            return f"Alphabot now heads {event['heading']}."
        case "repair":
            return f"{_who(event)} repairs Alphabot."
        case "take":
            return f"{_who(event)} takes one {say.term(event['resource'])} from Alphabot's tank."
        case "alphabot-damage":
            return f"Alphabot loses {counted(event['shields'], 'shield')}, and has {event['total']}."
        case "alphabot-shields":
            return f"Alphabot regains {counted(event['shields'], 'shield')}, and has {event['total']}."
        case "alphabot-stores":
            return f"Alphabot puts one {say.term(event['resource'])} in her tank."
        case "alphabot-box":
            return f"Alphabot leaves a box at {say.place(event['place'])}."
        case "alphabot-step":
            return f"Alphabot steps to {say.place(event['place'])}."
        case "alphabot-vault":
            return (
                f"Alphabot walks on into {say.place(event['place'])}, "
                f"and finds the {say.edition.hatches[event['hatch']].name.lower()}."
            )
        case "surface":
            return f"Alphabot reaches the surface, at {say.place(event['place'])}."
        case "carried":
            return f"{_who(event)} is now at {say.place(event['place'])}."
        case "shift":
            return (
                f"{_who(event)} shifts one {say.term(event['resource'])} from {say.tank(event['from_tank'])} "
                f"to {say.tank(event['tank'])}."
            )
        case "convert":
            return f"{_who(event)} makes one {say.term(event['goods'])}."
        case "slot-battery":
            return f"{_who(event)} moves a {say.term(event['colour'])} battery to its boost slot."
        case "explode":
            return f"An explosive blows up at {say.place(event['place'])}."
        case "laser":
            return f"A laser at {say.place(event['place'])} fires at {_who(event)}."
        case "laser-alphabot":
            return f"A laser at {say.place(event['place'])} fires at Alphabot."
        case "steal":
            return (
                f"A yellow cylindroid at {say.place(event['place'])} takes one {say.term(event['resource'])} "
                f"from {_who(event)}."
            )
        case "arms-itself":
            return f"An explosive at {say.place(event['place'])} arms itself."
        case "spread":
            return (
                f"From {say.place(event['start'])}, {say.thing(event['thing'])} spreads to {say.place(event['place'])}."
            )
        case "elite-strikes":
            return f"The elite strikes {_who(event)}."
        case "elite-moves":
            return f"The elite moves to {say.place(event['place'])}."
        case "item-works":
            return f"{_who(event)}'s {say.item(event['item'])} works."
        case "ability" if event["by_hand"]:
            return f"{_who(event)} resolves {say.holder(event['card'])} by hand."
        case "ability":
            return f"{say.holder(event['card'])} takes effect for {_who(event)}."
        case "points" if event["points"] < 0:
            return f"{_who(event)} gives up {counted(-event['points'], 'point')}."
        case "points":
            return f"{_who(event)} scores {counted(event['points'], 'point')}."
        case "look" if "card" in event:
            return f"{_who(event)} looks at the top of {_DECKS[event['deck']]}: {_name_in(say, event)}."
        case "look":
            return f"{_who(event)} looks at the top of {_DECKS[event['deck']]}."
        case "bury":
            return f"The top of {_DECKS[event['deck']]} goes underneath."
        case "destroyed":
            return f"At {say.place(event['place'])}, {say.thing(event['thing'])} is removed."
        case "lock-opens":
            return f"The {event['lock'].replace('-', ' ')} lock opens."
        case "walk":
            return (
                f"From {say.place(event['start'])}, {say.thing(event['thing'])} walks to {say.place(event['place'])}."
            )
        case "strike":
            return f"From {say.place(event['place'])}, {say.thing(event['thing'])} strikes {_who(event)}."
        case "rob":
            return (
                f"At {say.place(event['place'])}, {say.thing(event['thing'])} takes one {say.term(event['goods'])} "
                f"from {_who(event)}."
            )
        case "loot":
            return (
                f"From {say.place(event['source'])}, {say.thing(event['thing'])} takes "
                f"one {say.term(event['resource'])}."
            )
        case "ai-marker":
            return f"Alphabot's AI marker is now on {event['marker']}."
        case "markers":
            return f"{_who(event)} gains {counted(event['count'], 'delivery marker')}."
        case "cargo-card":
            return f"{_who(event)} takes back its cargo card {event['letter']}."
        case "fill-slot":
            return f"{_who(event)} puts a {say.term(event['colour'])} battery in its boost slot."
        case "release":
            return f"{_who(event)} releases its captive, {say.thing(event['thing'])}."
        case "used-up":
            return f"{_who(event)} has used up {say.holder(event['card'])}."
        case "free-boost":
            return f"{_who(event)}'s card is boosted for free."
        case "new-hatch":
            return f"The hatch is now the {say.edition.hatches[event['hatch']].name.lower()}."
        case "ship-back":
            return f"The {event['ship']} falls back to step {event['step']}."
        case "box-card":
            return f"{_who(event)} takes a box card: {say.edition.boxes[event['box']].name.lower()}."
