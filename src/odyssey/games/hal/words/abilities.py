"""The words of abilities: on a card, in a prompt, and in the log."""

from typing import Final

from odyssey.core.abilities.ability import Ability, Option
from odyssey.core.abilities.text import CardWriter
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema import events
from odyssey.games.hal.schema.edition import HalEdition
from odyssey.games.hal.schema.language import VOCABULARY
from odyssey.games.hal.schema.vocabulary.deeds import EFFECT_HEADINGS
from odyssey.games.hal.words.grammar import capital, counted
from odyssey.games.hal.words.names import card_name, card_names, standing_of, system_name

_SEEN_IN: Final[dict[events.Pile, str]] = {
    "crew-deck": "the top of the crew's deck",
    "in-crew-deck": "the whole of the crew's deck",
    "crew-discard": "the crew's discards",
    "hal-deck": "the top of HAL's deck",
    "hal-discard": "HAL's discards",
}
_SHIFTS: Final[dict[tuple[events.Pile, events.Pile], str]] = {
    ("crew-discard", "hand"): "{who} takes {cards} from the discards.",
    ("crew-deck", "hand"): "{who} keeps {cards} from the top of the crew's deck.",
    ("in-crew-deck", "hand"): "{who} takes {cards} from the crew's deck.",
    ("hand", "crew-discard"): "{who} discards {cards}.",
    ("hand", "trash"): "{who} trashes {cards}.",
    ("hand", "crew-deck"): "{who} puts {cards} on top of the crew's deck.",
    ("crew-deck", "under-crew-deck"): "{who} moves {cards} from the top of the crew's deck to the bottom.",
    ("hal-deck", "under-hal-deck"): "{who} moves {cards} from the top of HAL's deck to the bottom.",
    ("crew-deck", "crew-discard"): "{who} discards {cards} from the top of the crew's deck.",
    ("hal-deck", "hal-discard"): "{who} discards {cards} from the top of HAL's deck.",
    ("trash", "hand"): "{who} takes {cards} out of the trash.",
    ("hal-discard", "trash"): "{who} moves {cards} from HAL's discards to the trash.",
    ("hal-shown", "under-hal-deck"): "{who} moves {cards} from HAL's shown cards to the bottom of its deck.",
    ("hal-hidden", "hal-discard"): "{who} discards {cards} from among HAL's hidden cards.",
}
_TURN_CHANGES: Final[dict[events.TurnChange, str]] = {
    "extra-turn": "{who} will take the next turn, in place of HAL.",
    "skip-hals-turn": "HAL will have one turn fewer.",
    "take-monolith": "{who} will take the crew's next turn.",
    "extra-hal-turn": "HAL will have an extra turn.",
    "end-turn": "{who} ends the turn without drawing.",
}


def writer(edition: HalEdition) -> CardWriter:
    return CardWriter(VOCABULARY, edition.names())


def ability_text(rules: Ruleset, ability: Ability) -> str:
    """A whole sentence. That of a card which is resolved by hand is its printed text."""
    return (
        rules.edition.characters[ability.card].text if ability.by_hand else writer(rules.edition).ability(ability.data)
    )


def option_text(rules: Ruleset, ability: Ability, option: int) -> str:
    """A whole sentence for one way of taking an ability."""
    clause = writer(rules.edition).option(ability.options[option].data)
    return f"{capital(clause)}." if clause and len(ability.options) > 1 else ability_text(rules, ability)


def ability_title(rules: Ruleset, ability: Ability, option: int) -> str:
    """What it costs and does, without its occasion or its conditions."""
    card_writer, data = writer(rules.edition), ability.options[option].data
    clauses = [card_writer.option(data), card_writer.alterations(ability.data)]
    return capital(": ".join(filter(None, clauses)))


def by_hand_group(option: Option) -> str:
    return "Pay" if option.costs else EFFECT_HEADINGS[option.steps[0].term]


def ability_sentence(rules: Ruleset, event: events.ByAnAbility) -> str:
    who = rules.names[event["seat"]]
    if event["type"] == "ability":
        text = option_text(rules, rules.characters[event["seat"]].abilities[event["ability"]], event["option"])
        return f"{who} resolves their card by hand: “{text}”" if event["by_hand"] else f"{who}'s ability: “{text}”"
    if event["type"] == "turn-down":
        return f"{who} does not use their ability."
    if event["type"] == "look" or event["type"] == "reveal":
        return _looked(rules, event)
    if event["type"] == "shift":
        cards = card_names(event["cards"]) if "cards" in event else counted(event["count"], "card")
        return _SHIFTS[event["from"], event["to"]].format(who=who, cards=cards)
    if event["type"] == "order":
        card = card_name(event["card"]) if "card" in event else "a card"
        return f"{who} makes {card} number {event['place']} from {_SEEN_IN[event['pile']]}."
    if event["type"] == "guess":
        outcome = "HAL has one hidden, and discards it." if event["hit"] else "HAL has none hidden."
        return f"{who} names {card_name(event['card'])}. {outcome}"
    if event["type"] == "shuffle":
        whose = "HAL's" if event["deck"] == "hal" else "The crew's"
        return f"{whose} discards are shuffled into the deck." if event["count"] else f"{whose} deck is shuffled."
    if event["type"] == "fix" or event["type"] == "damage":
        return _changed_malfunctions(rules, event)
    if event["type"] == "announce":
        return f"HAL is about to play a {event['from']} {card_name(event['card'])}."
    if event["type"] == "stop":
        return f"{who} stops HAL's {card_name(event['card'])}, which is discarded with no effect."
    return _TURN_CHANGES[event["change"]].format(who=who)


def _looked(rules: Ruleset, event: events.Looked) -> str:
    who, count = rules.names[event["seat"]], counted(event["count"], "card")
    if event["pile"] == "hand":
        place = f"{count} in {rules.names[event['owner']]}'s hand"
    elif event["pile"] == "hal-hidden":
        place = f"{event['count']} of HAL's hidden cards"
    else:
        place = f"{_SEEN_IN[event['pile']]} ({count})"
    sees = f"Everyone sees {place}" if event["type"] == "reveal" else f"{who} looks at {place}"
    return f"{sees}: {card_names(event['cards'])}." if "cards" in event else f"{sees}."


def _changed_malfunctions(rules: Ruleset, event: events.ChangedMalfunctions) -> str:
    who, system = rules.names[event["seat"]], system_name(event["system"])
    count = counted(event["count"], "malfunction")
    change = f"{who} removes {count} from {system}." if event["type"] == "fix" else f"{who} adds {count} to {system}."
    return f"{change} {standing_of(rules, event['system'], event['malfunctions'])}"
