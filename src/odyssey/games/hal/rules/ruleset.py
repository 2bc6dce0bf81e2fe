"""An edition's numbers for one crew, worked out once."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.core.abilities.ability import takes_in
from odyssey.core.abilities.usage import UNUSED, Usage
from odyssey.games.hal.rules.characters.character import Character, character_from
from odyssey.games.hal.rules.characters.script import Script
from odyssey.games.hal.rules.characters.standing import Standing, alters, does, settled
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM, UNSEEN, UNSEEN_ID, hal_card_ids
from odyssey.games.hal.rules.pieces.packed import SmallSet, counters, set_of
from odyssey.games.hal.rules.pieces.ship import Ship
from odyssey.games.hal.schema.edition import HalEdition
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, SYSTEM_IDS
from odyssey.games.hal.schema.language import VOCABULARY

_MOST_REMEMBERED: Final = 256
_BEND_RUNS: Final = frozenset(["run-length", "run-gaps", "run-wraps"])
_LIMIT_HANDS: Final = frozenset(["hand-limit", "no-memory"])
_HINDER_HAL: Final = frozenset([waiver.id for waiver in VOCABULARY.waivers if waiver.id.startswith("hal-")])


@final
class Reaction:
    def __init__(self, holder: i64, script: Script) -> None:
        self.holder = holder
        self.script = script


@final
class Ruleset:
    def __init__(self, edition: HalEdition, crew: list[str], abilities: bool) -> None:
        self.edition = edition
        self.has_abilities = abilities
        self.ship = Ship(edition.ship)
        self.space_names: dict[str, str] = edition.ship.space_names()
        self.everyone = {id: character_from(id, card, abilities) for id, card in edition.characters.items()}
        """All that the edition has, in this game or not."""
        cast = [self.everyone[member] for member in crew]
        self.characters: tuple[Character, ...] = (Character("hal", "HAL", NO_SYSTEM), *cast)
        """By seat. HAL's is a name and nothing more. The game chooses the rest, with Bowman first (1.2)."""
        self.names: list[str] = [character.name for character in self.characters]
        self.players: i64 = len(self.characters)
        self.crew_seats: list[int] = list(range(1, len(self.characters)))

        self.is_usual = all(character.is_usual for character in cast)
        """Whether the crew have only abilities of the kinds that the built-in characters have."""
        self._held = [character.abilities for character in self.characters]
        in_play = [ability for held in self._held for ability in held]
        self.bends_runs = any(alters(ability, _BEND_RUNS) or does(ability, "take-from-trash") for ability in in_play)
        """Whether a Disconnect could be made of anything but three logic cards in a row that were never trashed."""
        limiting = [ability for ability in in_play if alters(ability, _LIMIT_HANDS)]
        self.hand_limits_vary = any(one.tests or one.counted or not one.is_standing() for one in limiting)
        """Whether a new turn could be enough to put a hand over its limit."""
        self.hinders_hal = any(alters(ability, _HINDER_HAL) for ability in in_play)
        """Whether a card could keep HAL from playing one of its own."""
        self.reactions: list[list[Reaction]] = [self._reactions_to(trigger.id) for trigger in VOCABULARY.triggers]
        """By `When`, in seat order."""
        ends = [ability.until for ability in in_play]
        self.ending_changes: SmallSet = set_of([when for when, one in enumerate(VOCABULARY.triggers) if one.id in ends])
        """The events with which some change ends."""
        self.awaited: SmallSet = (
            set_of([when for when, some in enumerate(self.reactions) if some]) | self.ending_changes
        )
        self.unused: tuple[Usage, ...] = (UNUSED,) * len(self.characters)
        self._standings: dict[str, tuple[Standing, ...]] = {}
        self.standings = self.standings_after(self.unused)

        self.hal_card_ids: list[str] = hal_card_ids(self.ship.door_ids)
        self.hal_cards: list[int] = _deck(self.hal_card_ids, edition.hal.cards.model_dump(by_alias=True))
        """HAL's whole deck, one item a card."""
        self.crew_cards: list[int] = _deck(CREW_CARD_IDS, edition.crew.cards.model_dump(by_alias=True))
        self.thresholds = counters(
            [settled(in_play, f"{system}-threshold", getattr(edition.thresholds, system)) for system in SYSTEM_IDS]
        )
        """By system: the malfunctions that terminate it."""
        self.draws = bytes([edition.draw_at(space, True) for space in self.ship.space_ids])
        """By space: the cards drawn there."""
        self.draws_without_comms = bytes([edition.draw_at(space, False) for space in self.ship.space_ids])

        # By the number of crew, not counting HAL (1.7).
        opening_turns = {int(count): turns for count, turns in edition.hal.opening_turns.items()}[len(crew)]
        self.opening_turns: i64 = settled(in_play, "hal-opening-turns", opening_turns)
        self.hal_hand_size: i64 = settled(in_play, "hal-hand-size", edition.hal.hand_size)
        self.shown_cards: i64 = settled(in_play, "hal-shown", edition.hal.shown)
        self.starting_hand: i64 = edition.crew.starting_hand
        self.hand_limit: i64 = edition.crew.hand_limit
        self.hand_limit_without_memory: i64 = edition.crew.hand_limit_without_memory
        self.move: i64 = edition.crew.move
        self.move_without_gravity: i64 = edition.crew.move_without_gravity
        self.phone_draw_without_comms: i64 = edition.crew.draw.phone_without_comms
        self.specialty_repair: i64 = edition.crew.specialty_repair
        self.disconnects_to_win: i64 = settled(in_play, "disconnects-to-win", edition.crew.disconnects_to_win)

    def _reactions_to(self, trigger: str) -> list[Reaction]:
        held = [(seat, script) for seat, character in enumerate(self.characters) for script in character.scripts]
        return [Reaction(seat, script) for seat, script in held if script.ability.trigger == trigger]

    def standings_after(self, usages: tuple[Usage, ...]) -> tuple[Standing, ...]:
        """By seat, with the changes that have been used or set off and still last."""
        lasting = [usage.lasting for usage in usages]
        key = " ".join([ability.id for abilities in lasting for ability in abilities])
        if key not in self._standings:
            if len(self._standings) == _MOST_REMEMBERED:
                self._standings.clear()
            self._standings[key] = tuple(
                [Standing(self.ship, seat, self._held, lasting) for seat in range(len(usages))]
            )
        return self._standings[key]

    def could_alter(self, seat: int, terms: frozenset[str]) -> bool:
        """Whether any card in play could ever change one of these numbers or waive one of these conditions."""
        held = [(holder, ability) for holder, abilities in enumerate(self._held) for ability in abilities]
        return any(takes_in(ability.whom, holder, seat) and alters(ability, terms) for holder, ability in held)

    def hal_id(self, card: int) -> str:
        return UNSEEN_ID if card == UNSEEN else self.hal_card_ids[card]

    def hal_ids(self, cards: list[int]) -> list[str]:
        return [self.hal_id(card) for card in cards]


def _deck(card_ids: list[str], copies: dict[str, int]) -> list[int]:
    """One item a card. The kinds that the edition does not count come once each (3.7)."""
    return [card for card, card_id in enumerate(card_ids) if card_id for _ in range(copies.get(card_id, 1))]
