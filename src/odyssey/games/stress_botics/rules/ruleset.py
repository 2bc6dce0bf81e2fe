"""Everything that comes out of the box for one table: the edition in numbers. It never changes during play."""

import re
from collections.abc import Iterable
from typing import final

from odyssey.core.abilities.ability import Ability
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts, amounts_of
from odyssey.games.stress_botics.rules.pieces.cards import (
    AiCard,
    Behaviour,
    BoxCard,
    Card,
    EventCard,
    Hatch,
    Item,
    Objective,
    Offer,
    Secondary,
    Ship,
    Vault,
    abilities_on,
)
from odyssey.games.stress_botics.rules.pieces.planet import Planet
from odyssey.games.stress_botics.rules.pieces.repertoire import Repertoire
from odyssey.games.stress_botics.schema.edition import StressBoticsEdition
from odyssey.games.stress_botics.schema.ids import (
    ACTION_IDS,
    CONSOLE_IDS,
    CYLINDROID_IDS,
    DOING_IDS,
    OPEN_SPACE_IDS,
    SOURCE_IDS,
    TERM_IDS,
)


def in_order(ids: Iterable[str]) -> list[str]:
    """Ids sorted with "move-2" before "move-10", so that the order of keys in a file never changes a game."""
    return [pair[1] for pair in sorted([(re.sub(r"\d+", _padded, name), name) for name in ids])]


def _padded(digits: re.Match[str]) -> str:
    return digits.group().zfill(6)


@final
class Ruleset:
    def __init__(self, edition: StressBoticsEdition, players: int, base: bool, calm_start: bool) -> None:
        self.edition = edition = edition.with_every_copy()
        self.players = players
        """Two to four (1.1)."""
        self.base = base
        self.action_decks: int = 3 if base else 4
        count = [edition.players.two, edition.players.three, edition.players.four][players - 2]

        # The planet
        sites = sorted([(vault.sector, vault.position, name) for name, vault in edition.vaults.items()])
        self.vault_ids: list[str] = [site[2] for site in sites]
        self.vaults: list[Vault] = [Vault(edition.vaults[name]) for name in self.vault_ids]
        self.place_ids: list[str] = OPEN_SPACE_IDS + self.vault_ids + CONSOLE_IDS
        self.source_ids: list[str] = self.place_ids + SOURCE_IDS
        tunnels = [edition.tunnels.primary] if base else [edition.tunnels.primary, edition.tunnels.secondary]
        self.tunnels: list[tuple[int, ...]] = [
            tuple(sorted([TERM_IDS.index(name) for name in tunnel.resources])) for tunnel in tunnels
        ]
        self.planet = Planet(edition, self.place_ids, len(tunnels))
        self.lock_ids: list[str] = sorted(edition.locks)
        self.core_lava: int = count.core_lava
        self.core_yield: int = edition.core.lava
        """Like every other yield, it is the edition's (8.10)."""
        self.core_damage: list[int] = [edition.core.a.damage, edition.core.b.damage]
        self.core_mine = amounts_of(edition.core.mine)
        self.core_offers: list[Offer] = [Offer(offer) for offer in edition.core.offers]
        self.board_pictures: list[Amounts] = [amounts_of(pictures) for pictures in edition.item_board.pictures]

        # The set-up
        start = edition.start
        self.start_pressure: int = start.pressure
        self.start_places: list[int] = [self.place_ids.index(place) for place in start.places]
        """In turn order (1.6, 1.7)."""
        self.start_stress: list[int] = list(start.stress)
        self.start_shields: int = start.shields
        self.start_batteries: list[int] = [TERM_IDS.index(colour) for colour in start.batteries]
        self.start_hand: list[int] = [ACTION_IDS.index(action) for action in start.hand]
        self.friendly_tokens: int = start.friendly

        # A betabot's board
        betabot = edition.betabot
        self.full_shields: int = betabot.shields
        self.markers: int = betabot.markers
        self.tank_sizes: list[int] = [betabot.tank_size] * 4 + [betabot.hazard_size]
        self.bulk: list[int] = [1, 1, 1, betabot.beta_size, betabot.exo_size, 1, 1, 1]
        """By resource, the spaces that one takes (3.3)."""
        self.battery_room: list[int] = [
            min(T.TRACK_LENGTH, betabot.battery_room + shields // betabot.shields_per_battery)
            for shields in range(betabot.shields + 1)
        ]
        """By shields."""
        self.third_card: int = betabot.third_card
        self.fourth_card: int = betabot.fourth_card
        self.speed: int = betabot.speed
        self.fast_from: int = betabot.fast_from
        self.track_boost_from: int = betabot.track_boost_from
        self.boost_colours: list[int] = [TERM_IDS.index(colour) for colour in betabot.boost_colours] + [T.NONE]
        """By action. Interact takes any colour."""
        self.holds: list[list[int]] = [[CYLINDROID_IDS.index(colour) for colour in hold] for hold in betabot.holds]
        self.item_slots: int = count.item_slots
        self.hand_limit: int = betabot.hand_limit
        self.stressed_hand_limit: int = betabot.stressed_hand_limit
        self.stressed_from: int = betabot.stressed_from
        self.status_shields: int = betabot.status_shields
        self.status_stress: int = T.NONE if betabot.status_stress is None else betabot.status_stress
        self.turn_order: str = edition.status_check.order
        self.chores: set[str] = set(edition.maintenance.allows)
        self.cubes_per_battery: int = edition.maintenance.cubes_per_battery
        self.lava_per_cube: int = edition.maintenance.lava_per_cube

        # Ships, deliveries and scoring
        ships = [edition.ships.probe, edition.ships.shuttle, edition.ships.freighter]
        self.ships: list[Ship] = [Ship(ships[ship], count.demands[ship], base) for ship in range(T.SHIPS)]
        self.missed_stress: int = count.missed_stress
        self.manual_stress: int = edition.deliveries.manual_stress
        self.automatic_stress: int = edition.deliveries.automatic_stress
        self.marker_stress: int = edition.deliveries.marker_stress
        self.delivery_batteries: int = edition.deliveries.batteries
        self.drop_calm: int = edition.deliveries.drop_calm
        self.drop_shields: int = edition.deliveries.drop_shields
        self.shields_per_point: int = edition.scoring.shields_per_point
        self.both_parts: int = edition.scoring.both_parts
        self.alphabot_points: int = edition.scoring.alphabot

        # Attacks, cylindroids and the elite
        self.attack_damage: int = edition.attacks.damage
        self.attack_stress: int = edition.attacks.stress
        self.capture_calm: int = edition.attacks.capture_calm
        self.disintegrate_calm: int = edition.attacks.disintegrate_calm
        kinds = [edition.cylindroids.red, edition.cylindroids.yellow, edition.cylindroids.purple]
        self.belt: list[int] = [colour for colour in range(3) for _ in range(kinds[colour].count)]
        self.scrap: list[list[Amounts]] = [[amounts_of(gain) for gain in kind.scrap] for kind in kinds]
        self.captive_actions: list[int] = [
            T.CONNECT if base and kind.captive == "interact" else DOING_IDS.index(kind.captive) for kind in kinds
        ]
        """By colour."""
        self.blast: int = edition.cylindroids.blast
        self.laser: int = edition.cylindroids.laser
        self.activation: list[str] = list(edition.cylindroids.order)
        self.behaviours: dict[int, Behaviour] = {
            T.RED: Behaviour(edition.cylindroids.red, 0, T.NONE),
            T.YELLOW: Behaviour(edition.cylindroids.yellow, 0, T.NONE),
            T.PURPLE: Behaviour(edition.cylindroids.purple, self.laser, T.NONE),
            T.ARMED: Behaviour(edition.cylindroids.armed, self.blast, edition.cylindroids.blast_alphabot),
            T.ELITE: Behaviour(edition.elite, 0, T.NONE),
        }
        self.vault_cylindroids: int = edition.cylindroids.vault_room
        self.belt_boxes: list[int] = list(edition.belt.boxes)
        self.belt_elite: int = edition.belt.elite
        self.spawn_a: int = self.place_ids.index(edition.belt.a)
        self.spawn_b: int = self.place_ids.index(edition.belt.b)
        self.elite_hits: int = edition.elite.hits
        self.elite_calm: int = edition.elite.calm
        self.elite_reward = amounts_of(edition.elite.reward)

        # Alphabot
        her = edition.alphabot
        self.her_full_shields: int = her.shields
        self.her_start_shields: int = her.start_shields
        self.her_vault_shields: int = her.vault_shields
        self.her_damaged_at: int = her.damaged_at
        self.her_tank_size: int = her.tank
        self.her_tracks: list[int] = list(her.tracks)
        rewards, usual = [her.rewards.carbon, her.rewards.titanium, her.rewards.silicon], {"calm": her.battery_calm}
        self.her_rewards: list[list[Amounts]] = [
            [amounts_of({term: gain[term] for term in gain if term != "points"}) for gain in track]
            + [amounts_of(usual)] * (T.TRACK_LENGTH - len(track))
            for track in rewards
        ]
        """By colour, then by space."""
        self.her_points: list[list[int]] = [
            [gain.get("points", 0) for gain in track] + [0] * (T.TRACK_LENGTH - len(track)) for track in rewards
        ]
        self.damaged_price = amounts_of(her.damaged_price)
        self.closed_when_damaged: list[str] = list(her.closed_when_damaged)
        self.closed_when_whole: list[str] = list(her.closed_when_whole)
        self.marker_follows_damage: bool = her.marker_follows_damage
        self.her_discount_from: int = her.discount_from
        self.her_discount: int = her.tank if her.discount is None else her.discount
        self.repair_resources: int = her.repair_resources
        self.repair_calm: int = her.repair_calm
        self.her_base_steps: int = her.base_steps

        # Cards and tiles. Only those in play at this table are numbered.
        self.card_ids: list[str] = [
            name
            for action in ACTION_IDS[: self.action_decks]
            for name in in_order(edition.cards)
            if edition.cards[name].action == action and edition.cards[name].players <= players
        ]
        self.cards: list[Card] = [Card(name, edition.cards[name]) for name in self.card_ids]
        self.event_ids: list[str] = [
            name for name in in_order(edition.events) if calm_start or not edition.events[name].calm
        ]
        self.events: list[EventCard] = [
            EventCard(name, edition.events[name], self.vault_ids) for name in self.event_ids
        ]
        self.ai_ids = in_order(edition.ai_cards)
        self.ai_cards: list[AiCard] = [AiCard(name, edition.ai_cards[name]) for name in self.ai_ids]
        steps = [card.steps for card in self.ai_cards if card.deck == T.STANDARD_DECK]
        self.her_mean_steps: float = sum(steps) / max(1, len(steps))
        self.box_ids = in_order(edition.boxes)
        self.box_cards: list[BoxCard] = [BoxCard(name, edition.boxes[name]) for name in self.box_ids]
        self.hatch_ids = in_order(edition.hatches)
        self.hatches: list[Hatch] = [Hatch(edition.hatches[name]) for name in self.hatch_ids]
        self.item_ids = in_order(edition.items)
        self.items: list[Item] = [Item(name, edition.items[name]) for name in self.item_ids]
        self.objective_ids = in_order(edition.objectives)
        self.objectives: list[Objective] = [Objective(edition.objectives[name]) for name in self.objective_ids]
        self.secondary_ids = in_order(edition.secondaries)
        self.secondaries: list[Secondary] = [Secondary(edition.secondaries[name]) for name in self.secondary_ids]

        # The abilities on all of those
        self.board_rules: list[Ability] = [
            one for name in in_order(edition.board_rules) for one in abilities_on(name, edition.board_rules[name])
        ]
        self.repertoire = Repertoire(
            {
                "board-rules": self.board_rules,
                "items": [one for item in self.items for one in item.abilities],
                "boxes": [one for box in self.box_cards for one in box.abilities],
                "cards": [one for card in self.cards for one in card.abilities],
                "events": [one for event in self.events for one in event.abilities],
                "ai-cards": [one for ai_card in self.ai_cards for one in ai_card.abilities],
            }
        )
        self.cards_with_abilities: list[str] = list(self.repertoire.tables)

        # The decks
        self.deck_ids: list[list[str]] = [self.card_ids] * 4 + [self.event_ids, self.ai_ids, self.ai_ids]
        """For each deck, the ids that its cards' numbers stand for."""
        self.deck_ids += [self.box_ids, self.hatch_ids, self.item_ids, self.item_ids]
        self.full_decks: list[list[int]] = [_where([card.action == deck for card in self.cards]) for deck in range(4)]
        self.full_decks += [
            list(range(len(self.events))),
            _where([card.deck == T.STANDARD_DECK for card in self.ai_cards]),
            _where([card.deck == T.AGGRESSIVE_DECK for card in self.ai_cards]),
            list(range(len(self.box_cards))),
            list(range(len(self.hatches))),
            _where([not item.advanced for item in self.items]),
            _where([item.advanced for item in self.items]),
        ]


def _where(truths: list[bool]) -> list[int]:
    return [number for number in range(len(truths)) if truths[number]]
