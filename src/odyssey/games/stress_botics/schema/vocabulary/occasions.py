"""The events that set an ability off, and the moments at which one can be used."""

from typing import Final

from odyssey.core.abilities.vocabulary import Moment, Trigger

ENTERS_PLAY: Final = "enters-play"


def _deed(term: str, you_do: str, they_do: str, rule: str) -> Trigger:
    return Trigger(term, f"you {you_do}", f"{{}} {they_do}", rule=rule)


TRIGGERS: Final = (
    Trigger(ENTERS_PLAY, "this card comes into play", rule="15.2"),
    # The round
    Trigger("round-start", "a round's event has been applied", rule="4.1"),
    Trigger("actions-start", "phase 3 begins", rule="6.1"),
    Trigger("maintenance-start", "maintenance begins", rule="12.1"),
    Trigger("cylindroids-start", "phase 5 begins", rule="12.2"),
    Trigger("status-check", "the status check begins", rule="12.4"),
    # Cards
    _deed("draw", "draw an action card", "draws an action card", "5.2"),
    _deed("reveal", "reveal a card", "reveals a card", "6.1"),
    _deed("take-back", "take a card back", "takes a card back", "6.1"),
    _deed("boost", "boost with a battery", "boosts with a battery", "6.3"),
    _deed("keep", "pay to keep a card", "pays to keep a card", "6.5"),
    _deed("discard", "discard an action card", "discards an action card", "6.1"),
    _deed("turn-end", "end a turn", "ends a turn", "6.1"),
    # A betabot's board
    _deed("gain-stress", "gain stress", "gains stress", "1.3"),
    _deed("lose-stress", "lose stress", "loses stress", "1.3"),
    _deed("lose-shields", "lose shields", "loses shields", "3.8"),
    _deed("regain-shields", "regain shields", "regains shields", "3.13"),
    _deed("gain-resource", "put resources in a tank", "puts resources in a tank", "3.2"),
    _deed("gain-battery", "gain a battery", "gains a battery", "3.7"),
    _deed("lose-battery", "lose a battery for want of shields", "loses a battery for want of shields", "3.8"),
    _deed("melt", "have a melt", "has a melt", "3.4"),
    _deed("pick-up", "pick up a resource", "picks up a resource", "6.6"),
    # Move and Mine
    _deed("move", "end a move", "ends a move", "7.1"),
    _deed("force", "force a way out of the core", "forces a way out of the core", "7.2"),
    _deed("compare-ai", "arrive and compare AI with a betabot", "arrives and compares AI with a betabot", "7.6"),
    _deed("mine", "mine a vault or the core", "mines a vault or the core", "8.2"),
    _deed("dig", "dig in a tunnel", "digs in a tunnel", "8.4"),
    _deed("work-hatch", "work the hatch", "works the hatch", "8.5"),
    _deed("attack", "attack anything", "attacks anything", "8.6"),
    _deed("attack-cylindroid", "attack a cylindroid or the elite", "attacks a cylindroid or the elite", "8.8"),
    _deed("attack-betabot", "attack a betabot", "attacks a betabot", "8.7"),
    _deed("attack-alphabot", "attack Alphabot", "attacks Alphabot", "8.7"),
    _deed("attacked", "are attacked by a betabot", "is attacked by a betabot", "8.7"),
    _deed("fire", "fire a captive laser at a betabot", "fires a captive laser at a betabot", "8.9"),
    _deed("fired-at", "are hit by a betabot's captive laser", "is hit by a betabot's captive laser", "8.9"),
    _deed("capture", "capture a cylindroid", "captures a cylindroid", "8.8"),
    _deed("disintegrate", "disintegrate a cylindroid", "disintegrates a cylindroid", "8.8"),
    _deed("scrap", "scrap a cylindroid", "scraps a cylindroid", "8.8"),
    _deed("defeat-elite", "defeat the elite", "defeats the elite", "12.3"),
    _deed("use-captive", "spend a captive", "spends a captive", "8.9"),
    # Connect and deliveries
    _deed("produce", "produce", "produces", "9.1"),
    _deed("activate", "activate an item", "activates an item", "9.1"),
    _deed("arm", "arm an explosive", "arms an explosive", "9.1"),
    _deed("disarm", "disarm an explosive", "disarms an explosive", "9.1"),
    _deed("open-box", "take a box card", "takes a box card", "9.1"),
    _deed("deliver", "deliver to a ship", "delivers to a ship", "10.5"),
    _deed("deliver-alphabot", "deliver Alphabot", "delivers Alphabot", "11.11"),
    _deed("drop-cargo", "discard a cargo card", "discards a cargo card", "10.3"),
    # Interact and maintenance
    _deed("enter-hull", "enter a part of Alphabot's hull", "enters a part of Alphabot's hull", "11.1"),
    _deed("repair", "repair Alphabot", "repairs Alphabot", "11.4"),
    _deed("steer", "steer Alphabot", "steers Alphabot", "11.3"),
    _deed("equip", "install an item", "installs an item", "3.11"),
    _deed("charge-alphabot", "put a battery on Alphabot's track", "puts a battery on Alphabot's track", "11.2"),
    _deed("carried", "are carried or put somewhere", "is carried or put somewhere", "7.4"),
    _deed("convert", "convert in maintenance", "converts in maintenance", "12.1"),
    _deed("hit", "are hit by a cylindroid or the elite", "is hit by a cylindroid or the elite", "12.2"),
    _deed("robbed", "are robbed by a cylindroid", "is robbed by a cylindroid", "12.2"),
    # What nobody does
    Trigger("ship-arrives", "a ship reaches a letter", rule="4.2"),
    Trigger("demand-missed", "a ship leaves with a demand open", rule="4.3"),
    Trigger("pressure-changes", "the pressure changes", rule="4.4"),
    Trigger("tile-flips", "a vault's tile flips", rule="4.5"),
    Trigger("spawn", "something spawns", rule="4.6"),
    Trigger("core-flips", "the core flips", rule="2.5"),
    Trigger("unlock", "a lock opens", rule="2.1"),
    Trigger("explosion", "an explosive blows up", rule="12.2"),
    Trigger("ai-card", "Alphabot resolves an AI card", rule="11.3"),
    Trigger("alphabot-steps", "Alphabot takes a step", rule="11.10"),
    Trigger("alphabot-advances", "Alphabot enters the next main vault", rule="11.7"),
    Trigger("alphabot-surfaces", "Alphabot reaches the surface", rule="11.7"),
    Trigger("alphabot-hurt", "Alphabot loses shields", rule="11.9"),
)

MOMENTS: Final = (
    Moment("turn", "in your turn", rule="6.1"),
    Moment("move", "as a Move", has_uses=True, rule="7.1"),
    Moment("mine", "as a Mine", has_uses=True, rule="8.1"),
    Moment("connect", "as a Connect", has_uses=True, rule="9.1"),
    Moment("interact", "as an Interact, wherever you are", has_uses=True, rule="11.1"),
    Moment("boosted-mine", "as a boosted Mine", has_uses=True, rule="6.2"),
    Moment("boosted-connect", "as a boosted Connect", has_uses=True, rule="6.2"),
    Moment("any-action", "in place of one use of any card's action", has_uses=True, rule="6.1"),
    Moment("control", "as an option of Alphabot's control", has_uses=True, rule="11.3"),
    Moment("server", "as an option of Alphabot's server", has_uses=True, rule="11.5"),
    Moment("maintenance", "in your maintenance", rule="12.1"),
)
