"""The numbers that a card can change for a betabot, the conditions that it can waive, and what it can forbid.

`Table.number` and `Table.waives` read them, and `schema.vocabulary.standing` says what each is.
"""

from typing import Final


class Number:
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
    KEEP_SHIELDS: Final = 11
    MOVE_USES: Final = 12
    MINE_USES: Final = 13
    CONNECT_USES: Final = 14
    INTERACT_USES: Final = 15
    ARRIVAL_STRESS: Final = 16
    MANUAL_STRESS: Final = 17
    AUTOMATIC_STRESS: Final = 18
    FORCE_DAMAGE: Final = 19
    YIELD: Final = 20
    PRESSURE: Final = 21
    CORE_YIELD: Final = 22
    HATCH_YIELD: Final = 23
    SCRAP_YIELD: Final = 24
    RANGE: Final = 25
    ATTACK_DAMAGE: Final = 26
    ATTACK_STRESS: Final = 27
    CAPTURE_CALM: Final = 28
    DISINTEGRATE_CALM: Final = 29
    ELITE_CALM: Final = 30
    ELITE_HITS: Final = 31
    ZAP_DAMAGE: Final = 32
    ZAP_RANGE: Final = 33
    PRODUCTION_YIELD: Final = 34
    BOX_CARDS: Final = 35
    STRESS_LIMIT: Final = 36
    DELIVERY_BATTERIES: Final = 37
    DROP_CALM: Final = 38
    DROP_SHIELDS: Final = 39
    MARKER_STRESS: Final = 40
    MISSED_STRESS: Final = 41
    ITEM_DISCOUNT: Final = 42
    REPAIR_SHIELDS: Final = 43
    REPAIR_RESOURCES: Final = 44
    REPAIR_CALM: Final = 45
    SERVER_CARDS: Final = 46
    CUBES_PER_BATTERY: Final = 47
    LAVA_PER_CUBE: Final = 48
    CYLINDROID_DAMAGE: Final = 49
    BLAST_DAMAGE: Final = 50
    LASER_DAMAGE: Final = 51
    ELITE_DAMAGE: Final = 52
    ORDER_STRESS: Final = 53
    SHIELDS_PER_POINT: Final = 54
    BOTH_PARTS: Final = 55
    ALPHABOT_POINTS: Final = 56
    TANK_SIZE: Final = 57
    TANK_1_SIZE: Final = 58
    TANK_2_SIZE: Final = 59
    TANK_3_SIZE: Final = 60
    TANK_4_SIZE: Final = 61
    HAZARD_SIZE: Final = 62
    BETA_SIZE: Final = 63
    EXO_SIZE: Final = 64
    FULL_SHIELDS: Final = 65
    BATTERY_ROOM: Final = 66


class Waiver:
    BOOST_COLOUR: Final = "boost-colour"
    BOOST_COST: Final = "boost-cost"
    DIFFERENT_KINDS: Final = "different-kinds"
    KEEP_COST: Final = "keep-cost"
    KEEP_TANK: Final = "keep-tank"
    ONE_CAPTIVE: Final = "one-captive-a-turn"
    BATTERY_LOSS: Final = "battery-loss"
    FORCE_DAMAGE: Final = "force-damage"
    COMPARING: Final = "comparing-ai"
    BLOCKED_VAULT: Final = "blocked-vault"
    CLOSED_HATCH: Final = "closed-hatch"
    BLOCKED_HATCH: Final = "blocked-hatch"
    MINING_DAMAGE: Final = "mining-damage"
    BOOST_TO_ATTACK: Final = "boost-to-attack"
    SHELTER: Final = "shelter"
    HOLDING_COLOUR: Final = "holding-colour"
    ARMED_FATE: Final = "armed-explosives"
    BOOST_TO_DELIVER: Final = "boost-to-deliver"
    STRESS_LIMIT: Final = "stress-limit"
    CARGO_CARD: Final = "cargo-card"
    SHIELD_TO_DELIVER: Final = "shield-to-deliver"
    MARKED_SPACE: Final = "marked-space"
    NEXT_TO_ALPHABOT: Final = "next-to-alphabot"
    ONE_STATION: Final = "one-station"
    DAMAGED_PRICE: Final = "damaged-price"
    DAMAGED_OPTIONS: Final = "damaged-options"
    ADVANCED_SLOT: Final = "advanced-slot"
    BEING_ATTACKED: Final = "being-attacked"
    CYLINDROID_HARM: Final = "cylindroid-harm"
    THEFT: Final = "theft"
    HAZARD_TANK: Final = "hazard-tank"
    MELTING: Final = "melting"
    LOCKS: Final = "locks"
    FULL_SPACE: Final = "full-space"


class Ban:
    MOVING: Final = "moving"
    MINING: Final = "mining"
    ATTACKING: Final = "attacking"
    HATCH: Final = "working-the-hatch"
    PRODUCING: Final = "producing"
    BOXES: Final = "opening-boxes"
    DELIVERING: Final = "delivering"
    EQUIPPING: Final = "equipping"
    BOOSTING: Final = "boosting"
    CAPTIVES: Final = "using-captives"
    PICKING_UP: Final = "picking-up"
    KEEPING: Final = "keeping"
