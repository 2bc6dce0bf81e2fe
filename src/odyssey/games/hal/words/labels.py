"""What each action's button says, made from its detail."""

from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.details import Detail
from odyssey.games.hal.words.grammar import counted
from odyssey.games.hal.words.names import card_name, door_name, run_name, space_name, system_name


def label(rules: Ruleset, step: str, detail: Detail, could_draw: bool, in_sight: bool) -> str:
    """`could_draw` is of the seat now, and `in_sight` is whether a card that it discards is revealed."""
    verb = detail["verb"]
    card = card_name(detail["card"]) if "card" in detail else ""
    member = rules.names[detail["seat"]] if "seat" in detail else ""
    if verb in ("show", "name", "spend", "take"):
        return f"{verb.title()} {card}"
    if verb == "play":
        return f"Play your {detail['from']} {card}"
    if verb == "pick":
        return f"Scan {member}" if step == "pick-scan" else f"Target {member}"
    if verb == "discard" and "from" in detail:
        return f"Discard your {detail['from']} {card}"
    if verb == "discard":
        return f"Reveal and discard {card}" if in_sight else f"Discard {card}"
    if verb == "move":
        return f"Move to {space_name(rules, detail['space'])}"
    if verb == "give":
        return f"Give {card} to {member}"
    if verb == "ask":
        return f"Ask {member} for a card"
    if verb == "repair":
        return f"Repair {system_name(detail['system'])}"
    if verb == "done":
        return "Finish the repair" if step == "spend" else "Give no more"
    if verb == "open":
        return f"Open {door_name(detail['door'])}"
    if verb == "cancel":
        return f"Cancel HAL's {card_name(detail['hal_card'])}"
    if verb == "recover":
        return "Recover a card from the discards"
    if verb == "disconnect":
        return f"Disconnect with {run_name(detail['cards'])}"
    if verb == "draw":
        return f"Draw {counted(detail['count'], 'card')} and end your turn"
    if verb == "end":
        return "End your turn without drawing" if could_draw else "End your turn"
    if verb == "choose":
        return _chosen(rules, detail)
    if verb == "decline" and step == "offer":
        return "Do not use it"
    return detail.get("title", verb.title())


def _chosen(rules: Ruleset, detail: Detail) -> str:
    if "seat" in detail:
        return f"Choose {rules.names[detail['seat']]}"
    if "space" in detail:
        return f"Go to {space_name(rules, detail['space'])}"
    if "door" in detail:
        return f"Open {door_name(detail['door'])}"
    if "system" in detail:
        return f"Choose {system_name(detail['system'])}"
    card = card_name(detail.get("card") or detail["hal_card"])
    return f"Make {card} number {detail['place']} from the top" if "place" in detail else f"Choose {card}"
