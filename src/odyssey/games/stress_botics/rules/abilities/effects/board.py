"""Effects on a betabot's own board and cards."""

from typing import Final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities.effects.effect import Effect, Job, Picks
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, DECK_IDS, LETTER_IDS, TERM_IDS

_MOST_MARKERS: Final = 9


def _gain(job: Job) -> None:
    """Outside phases 3 and 4 nobody is asked for a tank, unless the gain itself is a choice (12.2)."""
    table, gain = job.table, job.amounts()
    is_open = any(T.ANY_CUBE <= term <= T.CARDS or term == T.ANY_RESOURCE for term in gain.terms)
    if is_open or table.phase == T.ACTIONS or table.phase == T.MAINTENANCE:
        effects.give(table, job.bot.seat, gain)
    else:
        effects.give_at_once(table, job.bot, gain)


def _as_far_as_held(job: Job) -> Amounts:
    wanted = job.amounts()
    lacking = job.bot.lacks(wanted)
    return Amounts([wanted.amounts[term] - lacking.amounts[term] for term in range(T.TERMS)])


def _hand_over(job: Job) -> None:
    """What the card leaves open is the kind that the betabot has most of, or its top battery."""
    table, bot, taken = job.table, job.bot, NOTHING
    if bot is job.holder or table.waives(bot, Waiver.THEFT):
        return
    owed = _as_far_as_held(job)
    for term in owed.terms:
        for _ in range(owed.amounts[term]):
            goods = term
            if term == T.ANY_BATTERY:
                goods = T.BATTERY + bot.batteries[-1]
            elif term == T.ANY_CUBE or term == T.ANY_RESOURCE:
                goods = bot.tanks.most_held(T.CUBES if term == T.ANY_CUBE else T.RESOURCES)
            _give_up(job, goods)
            taken = taken.plus(goods, 1)
    effects.give(table, job.holder.seat, taken)


def _give_up(job: Job, goods: int) -> None:
    if goods < T.RESOURCES:
        tank = job.bot.tanks.first_with(goods)
        job.bot.tanks.add(tank, goods, -1)
        log.pay(job.table, job.bot.seat, 1, goods, tank)
    else:
        effects.pay_at_once(job.table, job.bot, goods, 1)


def _loot(job: Job, kind: int) -> int:
    """A battery is picked by its colour."""
    return T.BATTERY + kind if job.word() == "battery" else kind


def _kinds_held(job: Job) -> list[int]:
    kinds = T.RESOURCES if job.word() == "resource" else T.CUBES
    return [kind for kind in range(kinds) if job.bot.has(_loot(job, kind)) > 0]


def _kinds_to_steal(job: Job) -> list[int]:
    return [] if job.bot is job.holder or job.table.waives(job.bot, Waiver.THEFT) else _kinds_held(job)


def _spoil(job: Job) -> None:
    _give_up(job, _loot(job, job.choice))


def _steal(job: Job) -> None:
    _spoil(job)
    effects.give(job.table, job.holder.seat, NOTHING.plus(_loot(job, job.choice), 1))


def _points(job: Job) -> None:
    effects.score(job.table, job.bot, job.amount())


def _fill_boost_slot(job: Job) -> None:
    job.bot.boost = job.choice
    log.fill_slot(job.table, job.bot.seat, job.choice)


def _marker(job: Job) -> None:
    count = min(job.amount(), _MOST_MARKERS - job.bot.markers - len(job.bot.deliveries))
    if count > 0:
        job.bot.markers += count
        log.markers(job.table, job.bot.seat, count)


def _cargo_card(job: Job) -> None:
    job.bot.cargo_cards = job.bot.cargo_cards.plus(job.choice)
    log.cargo_card(job.table, job.bot.seat, job.choice)


def _box_card(job: Job) -> None:
    card = job.table.turn_up(T.BOX_DECK)
    if card != T.NONE:
        log.box_card(job.table, job.bot.seat, card)
        effects.receive_box_card(job.table, job.bot, card)


def _items_on_offer(job: Job) -> list[int]:
    offers = job.table.offers
    hers = offers[: T.FIRST_SOLD] if "alphabot" in job.names() else []
    return [item for item in hers + (offers[T.FIRST_SOLD :] if "advanced" in job.names() else []) if item != T.NONE]


def _boost(job: Job) -> None:
    table = job.table
    if table.acting_seat() == job.bot.seat and not table.boosted and not table.captive_used:
        table.boosted = True
        table.uses += 1
        log.free_boost(table, job.bot.seat)


def _actions(job: Job) -> list[int]:
    """The base game's Connect does what Interact does (14.1)."""
    return sorted({min(action, job.table.rules.action_decks - 1) for action in job.among(ACTION_IDS)})


def _look(job: Job) -> None:
    deck = DECK_IDS.index(job.word())
    if job.table.decks[deck]:
        log.look(job.table, job.bot.seat, deck, job.table.decks[deck][0])


OF_A_BOARD: Final = {
    "gain": Effect(_gain),
    "lose": Effect(lambda job: effects.charge(job.table, job.bot.seat, _as_far_as_held(job))),
    "hand-over": Effect(_hand_over),
    "steal": Effect(_steal, Picks.GOODS, _kinds_to_steal, holder_picks=True),
    "spoil": Effect(_spoil, Picks.GOODS, _kinds_held, holder_picks=True),
    "stress": Effect(lambda job: effects.stress(job.table, job.bot, job.amount())),
    "calm": Effect(lambda job: effects.calm(job.table, job.bot, job.amount())),
    "damage": Effect(lambda job: effects.damage(job.table, job.bot, job.amount())),
    "shields": Effect(lambda job: effects.receive(job.table, job.bot, T.SHIELDS, job.amount())),
    "points": Effect(_points),
    "fill-boost-slot": Effect(
        _fill_boost_slot, Picks.GOODS, lambda job: job.among(TERM_IDS) if job.bot.boost == T.NONE else []
    ),
    "marker": Effect(_marker),
    "cargo-card": Effect(
        _cargo_card,
        Picks.LETTER,
        lambda job: [letter for letter in job.among(LETTER_IDS) if not job.bot.cargo_cards.has(letter)],
    ),
    "box-card": Effect(_box_card, one_by_one=True),
    "equip": Effect(lambda job: job.table.push(S.INSTALL, job.bot.seat, job.choice), Picks.ITEM, _items_on_offer),
    "draw": Effect(lambda job: job.table.push(S.GAIN, job.bot.seat, T.CARDS, job.amount())),
    "draw-from": Effect(
        lambda job: effects.draw(job.table, job.bot, job.choice),
        Picks.ACTION,
        lambda job: [deck for deck in job.among(ACTION_IDS) if job.table.decks[deck]],
    ),
    "discard": Effect(lambda job: effects.demand_cards(job.table, job.bot, job.amount())),
    "boost": Effect(_boost),
    "action": Effect(lambda job: job.table.push(S.FREE_ACTION, job.bot.seat, job.choice, 1), Picks.ACTION, _actions),
    "boosted-action": Effect(
        lambda job: job.table.push(S.FREE_ACTION, job.bot.seat, job.choice, 2), Picks.ACTION, _actions
    ),
    "look-at": Effect(_look),
}
