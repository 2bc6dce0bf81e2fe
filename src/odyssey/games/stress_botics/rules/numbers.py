"""The numbers that a card can change for a betabot, and the conditions that it can waive.

`Table.number` and `Table.waives` read them.
"""

from typing import Final


class Number:
    # A betabot's board
    SPEED: Final = 0
    PROGRAM: Final = 1
    HAND_LIMIT: Final = 2
    DRAW: Final = 3
    ARMOUR: Final = 4
    STRESS_GAINED: Final = 5
    STRESS_LOST: Final = 6
    SHIELDS_REGAINED: Final = 7
    BONUS_LAVA: Final = 8
    TRACK_BOOST_FROM: Final = 9
    KEEP_STRESS: Final = 10
    # How often a card's action can be done, numbered in the order of the actions
    MOVE_USES: Final = 11
    MINE_USES: Final = 12
    CONNECT_USES: Final = 13
    INTERACT_USES: Final = 14
    # Move
    ARRIVAL_STRESS: Final = 15
    FORCE_DAMAGE: Final = 16
    # Mine
    YIELD: Final = 17
    CORE_YIELD: Final = 18
    HATCH_YIELD: Final = 19
    SCRAP_YIELD: Final = 20
    RANGE: Final = 21
    ATTACK_DAMAGE: Final = 22
    ATTACK_STRESS: Final = 23
    CAPTURE_CALM: Final = 24
    DISINTEGRATE_CALM: Final = 25
    ELITE_CALM: Final = 26
    ELITE_HITS: Final = 27
    ZAP_DAMAGE: Final = 28
    # Connect and deliveries
    PRODUCTION_YIELD: Final = 29
    BOX_CARDS: Final = 30
    STRESS_LIMIT: Final = 31
    DELIVERY_BATTERIES: Final = 32
    DROP_CALM: Final = 33
    DROP_SHIELDS: Final = 34
    MARKER_STRESS: Final = 35
    MISSED_STRESS: Final = 36
    # Interact
    ITEM_DISCOUNT: Final = 37
    REPAIR_SHIELDS: Final = 38
    REPAIR_RESOURCES: Final = 39
    REPAIR_CALM: Final = 40
    SERVER_CARDS: Final = 41
    # Phases 4 and 5
    CUBES_PER_BATTERY: Final = 42
    LAVA_PER_CUBE: Final = 43
    BLAST_DAMAGE: Final = 44
    LASER_DAMAGE: Final = 45
    ELITE_DAMAGE: Final = 46
    # The end
    SHIELDS_PER_POINT: Final = 47
    BOTH_PARTS: Final = 48
    ALPHABOT_POINTS: Final = 49


class Waiver:
    BOOST_COLOUR: Final = "boost-colour"
    DIFFERENT_KINDS: Final = "different-kinds"
    KEEP_COST: Final = "keep-cost"
    ONE_CAPTIVE: Final = "one-captive-a-turn"
    HAZARD_TANK: Final = "hazard-tank"
    MELTING: Final = "melting"
    BATTERY_LOSS: Final = "battery-loss"
    FORCE_DAMAGE: Final = "force-damage"
    LOCKS: Final = "locks"
    FULL_SPACE: Final = "full-space"
    COMPARING: Final = "comparing-ai"
    BLOCKED_VAULT: Final = "blocked-vault"
    CLOSED_HATCH: Final = "closed-hatch"
    BLOCKED_HATCH: Final = "blocked-hatch"
    BOOST_TO_ATTACK: Final = "boost-to-attack"
    SHELTER: Final = "shelter"
    HOLDING_COLOUR: Final = "holding-colour"
    ARMED_FATE: Final = "armed-explosives"
    BOOST_TO_DELIVER: Final = "boost-to-deliver"
    STRESS_LIMIT: Final = "stress-limit"
    CARGO_CARD: Final = "cargo-card"
    SHIELD_TO_DELIVER: Final = "shield-to-deliver"
    NEXT_TO_ALPHABOT: Final = "next-to-alphabot"
    ONE_STATION: Final = "one-station"
    DAMAGED_PRICE: Final = "damaged-price"
    ADVANCED_SLOT: Final = "advanced-slot"
    BEING_ATTACKED: Final = "being-attacked"
    CYLINDROID_HARM: Final = "cylindroid-harm"
    THEFT: Final = "theft"
