"""Writing a position: an all-seeing view, less what follows from the rest, and with the order of the decks.

The keys for abilities and locks are left out where they have nothing to say.
"""

from odyssey.core.events import ALL_SEEING
from odyssey.games.stress_botics.rules import flow
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.rules.view import decks_in_play, named, view_of
from odyssey.games.stress_botics.schema.ids import DECK_IDS
from odyssey.games.stress_botics.schema.view import BetabotView
from odyssey.games.stress_botics.schema.written import WrittenBetabot, WrittenPosition


def position_of(table: Table) -> WrittenPosition:
    rules, view = table.rules, view_of(table, ALL_SEEING)
    core, her, offers = view["core"], view["alphabot"], view["offers"]
    position: WrittenPosition = {
        "round": view["round"],
        "phase": view["phase"],
        "order": view["order"],
        "event": view["event"],
        "letters": view["letters"],
        "pressure": view["pressure"],
        "core": {"side": core["side"], "tick": core["tick"], "lava": core["lava"]},
        "vaults": {name: {"flipped": one["flipped"], "loose": one["loose"]} for name, one in view["vaults"].items()},
        "tunnels": view["tunnels"],
        "ships": {
            name: {"step": ship["step"], "demands": ship["demands"], "objective": ship["objective"]}
            for name, ship in view["ships"].items()
        },
        "hatch": {"tile": view["hatch"]["tile"], "open": view["hatch"]["open"]},
        "belt": view["belt"],
        "cylindroids": view["cylindroids"],
        "boxes": view["boxes"],
        "elite": view["elite"],
        "alphabot": {
            "vault": her["vault"],
            "at": her["at"],
            "heading": her["heading"],
            "sidestepped": her["sidestepped"],
            "shields": her["shields"],
            "batteries": her["batteries"],
            "tank": her["tank"],
            "delivered_by": her["delivered_by"],
        },
        "offers": {
            "standby": offers["standby"],
            "server": offers["server"],
            "board": offers["board"],
            "loose": offers["loose"],
        },
        "used": view["used"],
        "bots": [_betabot(bot) for bot in view["bots"]],
        "decks": {DECK_IDS[deck]: named(rules.deck_ids[deck], table.decks[deck]) for deck in decks_in_play(rules)},
    }
    if rules.lock_ids:
        position = {**position, "locks": view["locks"]}
    if table.aggressive != (rules.marker_follows_damage and table.damaged()):
        position = {**position, "alphabot": {**position["alphabot"], "marker": her["marker"]}}
    if her["card"] is not None:
        position = {**position, "alphabot": {**position["alphabot"], "card": her["card"]}}
    return position if _as_the_phase_would_begin(table) else {**position, "pending": view["pending"]}


def _as_the_phase_would_begin(table: Table) -> bool:
    """Whether the other keys imply `pending`. It is then left out, so that a position is easy to edit."""
    if len(table.pending) != 1 or table.agenda:
        return not table.pending
    if any(bot.melted or "turn" in bot.usage.to_data() for bot in table.bots):
        return False
    step = table.pending[0]
    if step.kind == S.TURN:
        return not any(table.bots[seat].program for seat in table.order[: table.order.index(step.seat)])
    begins = step.kind == S.DRAW or (step.kind == S.MAINTAIN and not table.shifted)
    whole = step.kind != S.DRAW or step.count == flow.draws(table, table.bots[step.seat])
    return begins and whole and step.what == 0 and not step.drawn and table.cursor == 1


def _betabot(bot: BetabotView) -> WrittenBetabot:
    written: WrittenBetabot = {
        "at": bot["at"],
        "stress": bot["stress"],
        "shields": bot["shields"],
        "batteries": bot["batteries"],
        "boost": bot["boost"],
        "tanks": bot["tanks"],
        "hazard": bot["hazard"],
        "melted": bot["melted"],
        "markers": bot["markers"],
        "cargo": bot["cargo"],
        "deliveries": [
            {"ship": made["ship"], "letter": made["letter"], "cargo": made["cargo"]} for made in bot["deliveries"]
        ],
        "captives": bot["captives"],
        "items": bot["items"],
        "covered": bot["covered"],
        "friendly": bot["friendly"],
        "slot": bot["slot"],
        "ready": bot["ready"],
        "hand": bot["hand"] or [],
        "program": bot["program"] or [],
        "secondary": bot["secondary"] or "",
    }
    if bot["kept"] or bot["bonus"] or bot["usage"]:
        return {**written, "kept": bot["kept"], "bonus": bot["bonus"], "usage": bot["usage"]}
    return written
