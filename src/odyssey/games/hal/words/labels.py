"""What each action's button says, made from its detail."""

from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.details import Detail
from odyssey.games.hal.words.grammar import counted
from odyssey.games.hal.words.names import card_name, door_name, run_name, space_name, system_name


def label(rules: Ruleset, step: str, detail: Detail, could_draw: bool) -> str:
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
        return f"Reveal and discard {card}" if step == "scanned" else f"Discard {card}"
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
    return verb.title()
