"""The sentence for each reason why an action is refused, with the figures that the seat can see."""

from typing import Final

from odyssey.games.stress_botics.rules import delivery
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action, Deed
from odyssey.games.stress_botics.rules.actions.boost import track_boost_from
from odyssey.games.stress_botics.rules.actions.deliver import Deliver, DeliverAutomatically
from odyssey.games.stress_botics.rules.actions.keep import keep_price
from odyssey.games.stress_botics.rules.actions.move import Travel, points_left
from odyssey.games.stress_botics.rules.actions.use import UseAsDeed
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.referee import Referee
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, LETTER_IDS, SEAT_NAMES, SHIP_IDS
from odyssey.games.stress_botics.words.cards import cost_text
from odyssey.games.stress_botics.words.names import TANK_WORDS, TERM_WORDS, Wording, counted
from odyssey.games.stress_botics.words.prompts import question

PLAIN: Final = {
    Why.GAME_OVER: "The game is over.",
    Why.ALREADY_READY: "You have finished programming.",
    Why.NO_SUCH_DECK: "The base game has no Interact deck.",
    Why.EMPTY_DECK: "That deck is empty.",
    Why.SAME_KIND: "The cards that you draw must be of different kinds.",
    Why.NOT_TWO_OF_A_KIND: "Two of one kind are drawn only in Alphabot's vault, before any other card.",
    Why.CARD_NOT_HELD: "That card is not in your hand.",
    Why.USED_UP: "The action is used up.",
    Why.NEEDS_BOOST: "That needs a boost, and takes both uses of the action.",
    Why.MOVE_PAUSED: "Your move has only paused: end it first.",
    Why.CAPTIVE_NOT_BOOSTED: "A captive's action is not boosted.",
    Why.ALREADY_BOOSTED: "This card is already boosted.",
    Why.BOOST_SLOT_EMPTY: "Your boost slot is empty.",
    Why.NO_WAY_INTO_HULL: "An Interact's battery goes to Alphabot, and you cannot enter her hull.",
    Why.CAPTIVE_ALREADY_SPENT: "You may spend one captive a turn.",
    Why.NO_CAPTIVE: "That holding space is empty.",
    Why.CAPTIVE_IDLE: "That captive can do nothing here.",
    Why.NOT_LYING_THERE: "None of that lies there for you to take.",
    Why.NO_ROOM: "Your tanks have no room for that.",
    Why.GOES_NOWHERE: "A move must end somewhere else than it began.",
    Why.NAME_A_CONSOLE_SPACE: "Alphabot is in that vault, so name a space of the console.",
    Why.SURFACED: "Alphabot has surfaced, and the console has ceased.",
    Why.NO_PATHWAY: "No open pathway leads there that way.",
    Why.LOCKED: "That place is locked.",
    Why.NOT_ON_YOUR_SPACE: "That betabot is not on your space.",
    Why.OPTION_CLOSED: "Her tiles do not offer that on the side that is up.",
    Why.VAULT_FULL: "That vault is full.",
    Why.COMBAT_SPACE_FULL: "That combat space is full.",
    Why.FORCING_GAINS_NOTHING: "Forcing a way out of the core gains nothing here: use the pathways.",
    Why.NOTHING_TO_PICK_UP: "A move pauses only where there is something that you can pick up.",
    Why.NO_WAY_ON: "A move pauses only with a point left, and somewhere to go on to.",
    Why.NOTHING_TO_EXTRACT: "There is nothing to extract here. In a tunnel, dig for one resource.",
    Why.VAULT_BLOCKED: "A cylindroid is in this vault.",
    Why.NOT_IN_A_TUNNEL: "You are not in a tunnel.",
    Why.NOT_BY_THE_HATCH: "You are not on or next to the hatch.",
    Why.HATCH_CLOSED: "The hatch is closed.",
    Why.ALPHABOT_ON_HATCH: "Alphabot is on the hatch.",
    Why.ELITE_ON_HATCH: "The elite is on the hatch.",
    Why.NOT_THERE: "There is no such target.",
    Why.OUT_OF_RANGE: "That is out of range: you reach your vault or, on the console, your space and those next to it.",
    Why.SHELTERED: "A betabot on Alphabot's space or in her hull cannot be harmed.",
    Why.CANNOT_BE_ATTACKED: "A card keeps that betabot from being attacked.",
    Why.ALPHABOT_IS_SAFE: "Alphabot cannot be attacked in the base game.",
    Why.NO_SUCH_OFFER: "There is no such thing to produce here.",
    Why.NOTHING_TO_ACTIVATE: "That slot has no item that Connect activates.",
    Why.NOT_IN_THE_SHOP: "An advanced item is bought in the vault that sells them.",
    Why.NOT_ON_OFFER: "That item is not on offer.",
    Why.NOT_ON_MANUAL_SPACE: "You are not on a manual delivery space.",
    Why.NO_CARGO_CARD: "You no longer hold that cargo card.",
    Why.NO_MARKER: "You have no delivery marker.",
    Why.MUST_DELIVER: "An automatic delivery that can be made must be.",
    Why.CARGO_CARD_NEEDED: "This delivery needs that cargo card.",
    Why.NOT_HELD: "You have none of that there.",
    Why.NOT_WANTED: "The ship takes no more of that.",
    Why.NOTHING_MORE_TO_LOAD: "You have nothing more that the ship takes.",
    Why.NOTHING_LOADED: "A delivery carries at least one unit.",
    Why.ALPHABOT_NOT_WAITING: "Alphabot is not waiting at the surface where you are.",
    Why.NOT_BY_ALPHABOT: "You must be on or next to Alphabot.",
    Why.OTHER_STATION: "Both options of one Interact come from the same part of the hull.",
    Why.STATION_FULL: "That part of her hull has no free space.",
    Why.HER_SHIELDS_FULL: "Her shields are full.",
    Why.NO_TITANIUM: "A repair costs one titanium.",
    Why.ALREADY_TAKING: "A repair gives resources or less stress, not both.",
    Why.NOTHING_TAKEN: "You have taken nothing yet: take a resource, or lose stress.",
    Why.WRONG_TANK: "Gas and acid go in the hazard tank, and nothing else does.",
    Why.TANK_FULL: "That tank has no room for it.",
    Why.NOTHING_TO_DIVIDE: "There is nothing to divide: put in as many as fit.",
    Why.MUST_TAKE: "A gain may be left only if it comes unasked and every tank with room would melt.",
    Why.NOT_ON_THE_LIST: "That is not what you are asked for.",
    Why.NOTHING_TO_CHOOSE: "All of it must be paid, so it goes tank by tank.",
    Why.TRACK_FULL: "Your battery track has no room.",
    Why.ONLY_DISINTEGRATED: "An armed explosive can only be disintegrated.",
    Why.HOLD_TAKEN: "That holding space is taken.",
    Why.WRONG_HOLD: "That holding space does not fit this colour.",
    Why.NO_SUCH_SCRAP: "This cylindroid has no such scrap.",
    Why.NO_SUCH_DISCOUNT: "That cannot come off this bill.",
    Why.REST_UNPAYABLE: "You could not then pay the rest.",
    Why.DISCOUNT_FIRST: "First choose the resource that is waived.",
    Why.NO_SUCH_SLOT: "Your betabot has no such slot.",
    Why.NOT_THE_ADVANCED_SLOT: "Only one of your slots holds an advanced item, and it is not that one.",
    Why.TOO_LATE_TO_SHIFT: "Resources shift only before any conversion.",
    Why.ALREADY_SHIFTED: "Each resource shifts once at most.",
    Why.SAME_TANK: "It is already in that tank.",
    Why.BOOST_SLOT_FULL: "Your boost slot is not empty.",
    Why.NO_SUCH_BATTERY: "There is no battery at that place of your track.",
    Why.NOT_IN_THIS_EDITION: "This edition's maintenance does not allow that.",
    Why.NOT_YOUR_ABILITY: "You do not have that card in play.",
    Why.CONDITION_UNMET: "The card's condition is not met.",
    Why.FORBIDDEN: "A card in play forbids that.",
    Why.LIMIT_REACHED: "You have used that as often as the card allows, or it does not work yet.",
    Why.COST_UNMET: "You cannot pay all that the card asks.",
    Why.NO_EFFECT: "That could do nothing now.",
    Why.NOT_OPTIONAL: "This cannot be turned down.",
    Why.NOT_A_CHOICE: "The card does not allow that choice.",
}


def refusal_text(referee: Referee, table: Table, say: Wording, seat: int, number: int, why: Why) -> str:
    bot = table.bots[seat]
    if why is Why.NOT_YOUR_DECISION:
        return f"It is {SEAT_NAMES[table.asked().seat]}'s decision."
    if why is Why.DECIDE_FIRST:
        offered = [referee.action_of(table, legal) for legal in referee.legal(table, seat)]
        return f"That does not answer this decision. {question(say, table, bot, offered)[1]}"
    if why is Why.GAME_OVER or why is Why.ALREADY_READY:
        return PLAIN[why]
    action, target = referee.action_of(table, number), referee.actions.target_of(number)
    if isinstance(action, Deliver | DeliverAutomatically) and why in delivery.CONDITIONS:
        letter = delivery.letter_at(table, bot)
        unmet = delivery.unmet(table, bot, target, letter, bot.stress)
        faults = "; ".join(unmet_text(table, bot, target, letter, bot.stress, one) for one in unmet)
        return f"You cannot deliver to the {SHIP_IDS[target]}: {faults}."
    return PLAIN.get(why) or _with_figures(table, bot, action, target, why)


def _with_figures(table: Table, bot: Betabot, action: Action, target: int, why: Why) -> str:
    rules = table.rules
    match why:
        case Why.PROGRAM_FULL:
            return f"You may program {counted(table.program_limit(bot), 'card')}."
        case Why.WRONG_CARD if isinstance(action, UseAsDeed) and action.moment == "any-action":
            return "A captive's shot is not a card's action."
        case Why.WRONG_CARD if isinstance(action, Deed) and action.card != T.ZAP:
            return f"That needs the {ACTION_IDS[action.card_needed(rules)].title()} action."
        case Why.WRONG_CARD:
            return "Only a captive laser can fire."
        case Why.TRACK_TOO_LOW:
            return f"Boosting from the track needs {track_boost_from(table, bot)} batteries on it."
        case Why.WRONG_BATTERY:
            return f"This card needs a {TERM_WORDS[rules.boost_colours[table.doing]]} battery."
        case Why.NO_SUCH_KEEP_COST if not rules.cards[table.card].keep:
            return "This card cannot be kept."
        case Why.NO_SUCH_KEEP_COST | Why.CANNOT_PAY_TO_KEEP:
            costs = ", or ".join(cost_text(keep_price(table, bot, cost)) for cost in rules.cards[table.card].keep)
            where = "" if table.waives(bot, Waiver.KEEP_TANK) else f", with resources from {TANK_WORDS[bot.slot]} alone"
            return f"This card is kept for {costs}, paid in full{where}."
        case Why.TOO_FAR if isinstance(action, Travel):
            step = table.asked()
            left = step.count * table.speed(bot) if step.kind == S.FREE_ACTION else points_left(table, bot)
            return f"That takes {action.points(table, bot, target)} points, and you have {left}."
        case Why.OTHER_HATCH:
            return f"This hatch is worked with {ACTION_IDS[rules.hatches[table.hatch].action].title()}."
    assert why is Why.CANNOT_PAY
    cost = action.cost(table, bot, target)
    return f"You cannot pay {cost_text(cost)}: you lack {cost_text(bot.lacks(cost))}."


def unmet_text(table: Table, bot: Betabot, ship: int, letter: int, stress: int, condition: Why) -> str:
    """The clause for a condition of a delivery (10.2) that is not met."""
    name, sign = SHIP_IDS[ship], LETTER_IDS[letter]
    if condition is Why.TOO_STRESSED:
        limit = delivery.stress_limit(table, bot, ship, letter)
        return f"your stress is {stress}, and the limit is {limit}, too far for your cargo cards"
    if condition is Why.TOO_FEW_BATTERIES:
        drops = delivery.drops_needed(table, bot, ship, letter, stress)
        left = delivery.batteries_left(table, bot, drops if delivery.can_discard(table, bot, letter, drops) else 0)
        has = "has" if left == len(bot.batteries) else "would have"
        return f"your track {has} {left} of the {delivery.batteries_needed(table, bot)} batteries needed"
    return {
        Why.SHIP_ELSEWHERE: f"the {name} is not on {sign}",
        Why.NO_DEMAND: f"the {name} has no demand left",
        Why.SPACE_MARKED: f"the {name}'s space {sign} already has a marker",
        Why.NO_CARGO_CARD: f"you no longer hold cargo card {sign}",
        Why.NO_MARKER: "you have no delivery marker",
        Why.NO_SHIELD: "you have no shield",
        Why.NO_CARGO: f"you carry nothing that the {name} takes",
    }[condition]
