"""Why an action is illegal: the rule, and the reason as that seat can see it."""

from odyssey.core.errors import IllegalAction

from ..rules import connect, delivery, interact, items, mine, move
from ..rules import steps as S
from ..rules import terms as T
from ..rules.betabot import Betabot
from ..rules.events import TANK_WORDS, TERM_WORDS, Wording, counted
from ..rules.routes import FAR
from ..rules.table import Table, in_range
from .cards import capital, cost_text, listed
from .checklist import conditions
from .decisions import question
from .labels import parts

Reason = tuple[str, str]

_ATTACKS = ("attack-betabot", "attack-alphabot", "attack-elite", "attack-cylindroid")
_ACTION_OF = {
    **dict.fromkeys(("move", "force", "pass"), T.MOVE),
    **dict.fromkeys(("mine", "dig", *_ATTACKS), T.MINE),
    **dict.fromkeys(("produce", "activate", "arm", "disarm", "open-box", "work-hatch"), T.CONNECT),
    **dict.fromkeys(("deliver", "deliver-alphabot"), T.CONNECT),
    **dict.fromkeys(("ai-card", "steer", "repair", "draw", "equip"), T.INTERACT),
    "zap": T.ZAP,
}
_STEP_RULES = {
    **{S.DRAW: "5.2", S.PROGRAM: "5.3", S.TURN: "6.1", S.ACT: "6.1", S.GAIN: "3.2", S.PAY: "6.8", S.FATE: "8.8"},
    **{S.DISCOUNT: "11.5", S.INSTALL: "3.11", S.REWARD: "11.4", S.DELIVERY: "10.6", S.RELIEF: "10.3", S.LOAD: "10.4"},
    **{S.MAINTAIN: "12.1", S.DISCARD: "12.4"},
}
# For a step and a family of actions that can answer it: why one of the family would not.
_WRONG_ANSWERS: dict[tuple[int, str], Reason] = {
    (S.DRAW, "draw-two"): ("5.2", "two of one kind are drawn only in Alphabot's vault, before any other card"),
    (S.GAIN, "leave"): ("3.13", "a gain may be left only if it comes unasked and every tank with room would melt"),
    (S.GAIN, "choose"): ("3.13", "that is not what you are choosing"),
    (S.PAY, "pay"): ("6.8", "that tank holds nothing of the kind that pays this cost"),
    (S.FATE, "capture"): ("8.9", "a capture needs a free holding space that fits the colour"),
    (S.FATE, "scrap"): ("8.8", "this cylindroid has no such scrap"),
    (S.DISCOUNT, "waive"): ("11.5", "the server waives one resource of the cost, and you must be able to pay the rest"),
    (S.DISCOUNT, "alphabot-pays"): (
        "11.8",
        "her tank pays only what it holds and the cost asks, if you can pay the rest",
    ),
    (S.INSTALL, "install"): ("3.11", "your betabot has no such slot for this item"),
    (S.REWARD, "take"): ("11.4", "you can take only what her tank holds and yours have room for"),
    (S.REWARD, "calm"): ("11.4", "a repair gives resources or less stress, not both"),
    (S.DELIVERY, "decline"): ("10.6", "an automatic delivery that can be made must be"),
    (S.RELIEF, "drop-cargo"): (
        "10.3",
        "you can discard only a cargo card that you hold and this delivery does not need",
    ),
    (S.LOAD, "load"): ("10.4", "you can load only what you have there and the ship still takes"),
    (S.LOAD, "load-battery"): ("10.4", "you can load only a battery that is on your track and the ship still takes"),
    (S.LOAD, "send"): ("10.6", "a delivery carries at least one unit"),
    (S.MAINTAIN, "shift"): ("12.1", "each resource shifts once at most, to a tank with room, before any conversion"),
    (S.MAINTAIN, "charge"): ("12.1", "a battery needs enough cubes of its colour, and room on the track"),
    (S.MAINTAIN, "cool"): ("12.1", "you have too little lava"),
    (S.MAINTAIN, "slot-battery"): ("12.1", "it needs a battery at that place of the track, and an empty boost slot"),
    (S.DISCARD, "discard"): ("12.4", "that card is not in your hand"),
}


def refusal(table: Table, wording: Wording, seat: int, action: int) -> IllegalAction:
    rule, reason = _reason(table, wording, table.bots[seat], action)
    return IllegalAction(rule, f"{capital(reason)}{'' if reason.endswith('.') else '.'}")


def _reason(table: Table, wording: Wording, bot: Betabot, action: int) -> Reason:
    if not table.pending:
        return "13.1", "the game is over"
    step = table.pending[-1]
    if step.kind == S.PROGRAM and bot.ready:
        return "5.4", "you have finished programming"
    if step.kind != S.PROGRAM and step.seat != bot.seat:
        return _STEP_RULES[table.pending[0].kind], f"it is {T.SEAT_NAMES[step.seat]}'s decision"
    family, about = parts(table.box, action)
    number = next(iter(about.values()), 0)
    found = _turn_reason(table, bot, family, number) if step.kind == S.ACT else _step_reason(table, bot, family, number)
    return found or (_STEP_RULES[step.kind], f"that does not answer this decision. {question(table, wording, bot)[1]}")


def _step_reason(table: Table, bot: Betabot, family: str, number: int) -> Reason | None:
    step = table.pending[-1]
    if family in ("draw", "draw-two") and not table.decks[number]:
        return _empty_deck(table, number)
    if (step.kind, family) == (S.DRAW, "draw"):
        return "5.2", "the cards that you draw must be of different kinds"
    if (step.kind, family) == (S.PROGRAM, "program"):
        limit = f"your batteries allow {counted(bot.program_limit(), 'card')}"
        return ("3.9", limit) if number in bot.hand else ("5.3", "that card is not in your hand")
    if step.kind == S.GAIN and step.what < T.RESOURCES and family in ("store", "store-one"):
        if bot.room(number, step.what) > 0:
            return "3.2", f"there is nothing to divide: use `store in {T.TANK_IDS[number]}`"
        if (step.what >= T.GAS) != (number == T.HAZARD) and not (step.what >= T.GAS and bot.perks[T.SEALED_TANKS]):
            return "3.2", "gas and acid go in the hazard tank, and nothing else does"
        return "3.6", f"{TANK_WORDS[number]} has no room for {TERM_WORDS[step.what]}"
    if (step.kind, family) == (S.DELIVERY, "deliver"):
        return _unmet(table, bot, number, [])
    return _WRONG_ANSWERS.get((step.kind, family))


def _empty_deck(table: Table, deck: int) -> Reason:
    if deck >= table.box.action_decks:
        return "14.1", "the base game has no Interact deck"
    return "5.4", "that deck is empty"


def _turn_reason(table: Table, bot: Betabot, family: str, number: int) -> Reason | None:
    if family in _ACTION_OF:
        return _action_reason(table, bot, family, number)
    if family == "pick-up":
        if T.VAULT <= bot.at < T.CONSOLE and number in table.loose[bot.at]:
            return "3.6", f"you have no room for {TERM_WORDS[number]}"
        return "6.6", f"no auto-produced {TERM_WORDS[number]} lies where you are"
    if family in ("boost-slot", "boost-track"):
        return _boost_reason(table, bot, family == "boost-slot")
    if table.spent > 0 and family in ("keep", "discard-played", "use-captive"):
        return "6.7", "your move has only paused: end it first"
    if family == "use-captive":
        if table.captive_used:
            return "6.7", "you may spend one captive a turn"
        return "8.9", "that holding space is empty" if bot.captives[
            number
        ] == T.NONE else "that captive can do nothing here"
    if family == "keep":
        costs = ", or ".join(cost_text(cost) for cost in table.box.cards[table.card].keep)
        return "6.5", f"this card is kept for {costs}, paid in full, with resources from {TANK_WORDS[bot.slot]} alone"
    return None


def _boost_reason(table: Table, bot: Betabot, from_slot: bool) -> Reason:
    if table.captive_used:
        return "6.7", "a captive's action is not boosted"
    if table.boosted:
        return "6.2", "this card is already boosted"
    if from_slot and bot.boost == T.NONE:
        return "6.3", "your boost slot is empty"
    if not from_slot and len(bot.batteries) < table.box.track_boost_from:
        return "6.3", f"boosting from the track needs {table.box.track_boost_from} batteries on it"
    if table.doing == T.INTERACT:
        return "11.2", "an Interact's battery goes to Alphabot, and you cannot enter her hull"
    return "6.3", f"this card needs a {TERM_WORDS[table.box.boost_colours[table.doing]]} battery"


def _action_reason(table: Table, bot: Betabot, family: str, number: int) -> Reason:
    needed = _ACTION_OF[family]
    bought = family == "equip" and table.box.items[number].advanced
    if bought or (needed == T.INTERACT and table.box.base):
        needed = T.CONNECT
    able = needed == table.doing or (table.doing == T.MINE_OR_CONNECT and needed in (T.MINE, T.CONNECT))
    if family == "deliver":
        boosted = [] if able and table.uses == 2 else ["a manual delivery needs a boosted Connect"]
        placed = [] if T.MANUAL <= bot.at < T.AUTOMATIC else ["you are not on a manual delivery space"]
        return _unmet(table, bot, number, boosted + placed)
    if not able:
        if needed == T.ZAP:
            return "8.9", "only a purple captive can fire"
        return "6.1", f"that needs {'an' if needed == T.INTERACT else 'a'} {T.ACTION_IDS[needed].title()} action"
    if table.uses == 0:
        return "6.2", "the action is used up"
    if _ACTION_OF[family] == T.MOVE:
        return _move_reason(table, bot, family, number)
    if family in _ATTACKS or family == "zap":
        return _attack_reason(table, bot, family, number)
    if _ACTION_OF[family] == T.INTERACT and not bought:
        return _interact_reason(table, bot, family, number)
    return _work_reason(table, bot, family, number)


def _unmet(table: Table, bot: Betabot, ship: int, faults: list[str]) -> Reason:
    rule = "10.1" if faults else "10.2"
    if table.sector_of(bot.at) != T.NONE:
        faults += [one.text for one in conditions(table, bot, ship, delivery.letter_at(table, bot)) if not one.met]
    return rule, f"you cannot deliver to the {T.SHIP_IDS[ship]}: {'; '.join(faults)}"


def _move_reason(table: Table, bot: Betabot, family: str, goal: int) -> Reason:
    points = table.uses * move.pace(table, bot) - table.spent
    if family == "pass":
        return "6.7", "a move pauses only where there is something for you to pick up, with a point left to go on"
    if goal in (bot.at, table.origin) and table.free_room(goal) >= 0:
        return "7.7", "a move must end somewhere else than it, or the card's action, began"
    if goal == table.her_vault:
        return "7.3", "Alphabot is in that vault, so name a space of the console"
    if goal >= T.CONSOLE and table.surfaced():
        return "11.11", "the console has ceased, now that Alphabot has surfaced"
    cost = move.cost(table, table.routes(), bot.at, goal, family == "force")
    if cost >= FAR and family == "move":
        return "2.1", "no open pathway leads there"
    if points < cost < FAR:
        return "7.1", f"that takes {cost} points, and you have {points}"
    if not move.can_stop(table, bot, goal):
        return "2.2" if goal < T.CONSOLE else "2.6", "that space is full"
    return "7.2", "forcing a way out of the core gains nothing here: use the pathways"


def _attack_reason(table: Table, bot: Betabot, family: str, number: int) -> Reason:
    if family == "attack-alphabot" and table.box.base:
        return "14.1", "Alphabot cannot be attacked in the base game"
    if family != "zap" and table.uses < mine.attack_uses(bot):
        return "8.6", "an attack needs a boost"
    if family in ("attack-betabot", "zap") and number < table.players and table.sheltered(table.bots[number]):
        return "7.4", "a betabot on Alphabot's space or in her hull cannot be harmed"
    return "8.6", "no such target shares your vault or, on the console, is on or next to your space"


def _interact_reason(table: Table, bot: Betabot, family: str, number: int) -> Reason:
    if table.surfaced():
        return "11.11", "Alphabot has surfaced"
    if bot.at < T.CONTROL and not in_range(bot.at, table.her_place):
        return "11.1", "you must be on or next to Alphabot"
    if family == "equip" and number not in table.offers:
        return "11.5", "that item is not on offer"
    served = family == "draw" or (family == "equip" and number != table.offers[T.STANDBY])
    if not interact.can_use(table, bot, T.SERVER if served else T.CONTROL):
        if table.station != T.NONE:
            return "11.8", "both options of one Interact come from the same part of the hull"
        return "11.1", f"her {'server' if served else 'control'} has no free space"
    if family == "repair":
        return "11.4", "her shields are full" if bot.held[T.TITANIUM] else "a repair costs one titanium"
    if family == "draw":
        return _empty_deck(table, number)
    return "11.5" if served else "11.3", f"you cannot pay {cost_text(items.price(table, table.offers.index(number)))}"


def _work_reason(table: Table, bot: Betabot, family: str, number: int) -> Reason:
    """The rest of Mine and Connect."""
    if family == "work-hatch" or (family == "mine" and bot.at >= T.CONSOLE):
        return "8.5", _hatch_reason(table, bot)
    if family in ("mine", "produce", "equip") and bot.at < T.CONSOLE and table.cylindroids_at(bot.at):
        return "8.2" if family == "mine" else "9.2", "a cylindroid is in this vault"
    if family in ("mine", "dig") and T.TUNNEL <= bot.at < T.VAULT:
        return "8.4", "in a tunnel you dig out one resource that is left there, and that you have room for"
    if family == "produce" and number < len(offers := connect.offers_at(table, bot.at)):
        return "9.1", f"you cannot pay {cost_text(offers[number].cost)}"
    return {
        "mine": ("8.1", "there is nothing to extract here"),
        "dig": ("8.4", "you are not in a tunnel"),
        "produce": ("9.1", "there is no such thing to produce here"),
        "equip": (
            "9.2",
            "an advanced item is bought from the item board, in the vault that sells them, at its full cost",
        ),
        "activate": ("9.1", "that slot has no item that Connect activates and that you can pay for"),
        "arm": ("9.2", "no unarmed explosive there is in your range"),
        "disarm": ("9.2", "no armed explosive there is in your range"),
        "open-box": ("9.2", "no box there is in your range"),
        "deliver-alphabot": (
            "11.11",
            "delivering her needs a boosted Connect and a marker, where she waits at the surface",
        ),
    }[family]


def _hatch_reason(table: Table, bot: Betabot) -> str:
    faults = [
        not in_range(bot.at, T.HATCH) and "you are not on or next to the hatch",
        not table.hatch_open and "the hatch is closed",
        table.her_place == T.HATCH and "Alphabot is on the hatch",
        table.elite_at == T.HATCH and "the elite is on the hatch",
    ]
    action = T.ACTION_IDS[table.box.hatches[table.hatch].action].title()
    return listed([fault for fault in faults if fault]) or f"this hatch is worked with {action}"
