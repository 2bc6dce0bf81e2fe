"""The game's nouns as small numbers, each with its permanent id. The rules import this module as `T`."""

from typing import Final

NONE: Final = -1

# What gains and costs are made of. The first eight are the resources, and the first three of those the cubes.
CARBON: Final = 0
TITANIUM: Final = 1
SILICON: Final = 2
BETA: Final = 3
EXO: Final = 4
LAVA: Final = 5
GAS: Final = 6
ACID: Final = 7
BATTERY: Final = 8  # plus a cube's colour
ANY_CUBE: Final = 11
ANY_BATTERY: Final = 12
CARDS: Final = 13
SHIELDS: Final = 14
CALM: Final = 15
STRESS: Final = 16
DAMAGE: Final = 17
CUBES: Final = 3
RESOURCES: Final = 8
GOODS: Final = 11
TERMS: Final = 18
TERM_IDS: Final = [
    *["carbon", "titanium", "silicon", "beta", "exo", "lava", "gas", "acid"],
    *["carbon-battery", "titanium-battery", "silicon-battery"],
    *["any-cube", "any-battery", "cards", "shields", "calm", "stress", "damage"],
]

# A betabot's board.
HAZARD: Final = 4  # the fifth tank
TANKS: Final = 5
TANK_IDS: Final = ["1", "2", "3", "4", "hazard"]
TRACK_LENGTH: Final = 8
PROGRAM_SLOTS: Final = 4
HOLDS: Final = 3
SEAT_NAMES: Final = ["Blue", "Green", "Orange", "Pink"]

# Places: the planet's 24 spaces, then the console's nine, then the hull's two.
CORE: Final = 0
MAIN: Final = 1
MANUAL: Final = 7
AUTOMATIC: Final = 10
TUNNEL: Final = 13
VAULT: Final = 15
CONSOLE: Final = 24  # the four combat spaces come first, clockwise
ENTRY: Final = 28
NORTH: Final = 28
EAST: Final = 29
SOUTH: Final = 30
WEST: Final = 31
HATCH: Final = 32
CONTROL: Final = 33
SERVER: Final = 34
PLACES: Final = 35
MAINS: Final = 6
VAULTS: Final = 9
COMBAT_ROOM: Final = 4
OPEN_SPACE_IDS: Final = [
    *["core", "main-1", "main-2", "main-3", "main-4", "main-5", "main-6"],
    *["manual-1", "manual-2", "manual-3", "automatic-1", "automatic-2", "automatic-3", "tunnel-1", "tunnel-2"],
]
CONSOLE_IDS: Final = [
    *["console-nw", "console-ne", "console-se", "console-sw"],
    *["console-n", "console-e", "console-s", "console-w", "hatch", "control", "server"],
]
ROWS: Final = [0, 0, 2, 2, 0, 1, 2, 1, 1]
COLUMNS: Final = [0, 2, 2, 0, 1, 2, 1, 0, 1]
GRID: Final = [24, 28, 25, 31, 32, 29, 27, 30, 26]  # the console's places, row by row

# Where a gain comes from. A side vault or a tunnel is named by its place, and the core by CORE.
SUPPLY: Final = 35
HER_TANK: Final = 36
ITEM_BOARD: Final = 37  # plus the item's position on it
SOURCE_IDS: Final = ["supply", "alphabot", "item-board-1", "item-board-2", "item-board-3", "item-board-4"]

# The four actions, which are also the first four decks; then what captives do.
MOVE: Final = 0
MINE: Final = 1
CONNECT: Final = 2
INTERACT: Final = 3
MINE_OR_CONNECT: Final = 4
ZAP: Final = 5
ACTION_IDS: Final = ["move", "mine", "connect", "interact"]
DOING_IDS: Final = ["move", "mine", "connect", "interact", "mine-or-connect", "zap"]

# The other decks. Those before ITEM_DECK are reshuffled when they run out.
EVENT_DECK: Final = 4
STANDARD_DECK: Final = 5
AGGRESSIVE_DECK: Final = 6
BOX_DECK: Final = 7
HATCH_DECK: Final = 8
ITEM_DECK: Final = 9
ADVANCED_DECK: Final = 10
DECKS: Final = 11
DECK_IDS: Final = [*ACTION_IDS, "events", "standard", "aggressive", "boxes", "hatches", "items", "advanced"]

# Items on offer: the standby item, the server's four, then the item board's.
STANDBY: Final = 0
FIRST_SERVED: Final = 1
FIRST_SOLD: Final = 5

RED: Final = 0
YELLOW: Final = 1
PURPLE: Final = 2
ARMED: Final = 3
BOX: Final = 4
ELITE: Final = 5
CYLINDROID_IDS: Final = ["red", "yellow", "purple", "armed"]
THING_IDS: Final = [*CYLINDROID_IDS, "box", "elite"]

LEFT: Final = 0
STRAIGHT: Final = 1
RIGHT: Final = 2
HEADING_IDS: Final = ["left", "straight", "right"]

SHIPS: Final = 3
SHIP_IDS: Final = ["probe", "shuttle", "freighter"]
LETTER_IDS: Final = ["A", "B", "C"]
OTHERS: Final = 0
YOU: Final = 1
EVERYONE: Final = 2
STRESSES_IDS: Final = ["others", "you", "everyone"]

EVENTS: Final = 0
PROGRAMMING: Final = 1
ACTIONS: Final = 2
MAINTENANCE: Final = 3
CYLINDROIDS: Final = 4
STATUS: Final = 5
OVER: Final = 6
PHASE_IDS: Final = ["events", "programming", "actions", "maintenance", "cylindroids", "status", "over"]

# The lasting effects of items.
MORE_SPEED: Final = 0
MORE_PROGRAM: Final = 1
MORE_HAND: Final = 2
MORE_DRAW: Final = 3
ARMOUR: Final = 4
MORE_YIELD: Final = 5
MORE_LIMIT: Final = 6
SOFT_LANDING: Final = 7
EASY_KEEP: Final = 8
DRILL: Final = 9
QUICK_ATTACK: Final = 10
SEALED_TANKS: Final = 11
PERKS: Final = 12
PERK_IDS: Final = [
    *["speed", "program", "hand-limit", "draw", "armour", "yield"],
    *["stress-limit", "soft-landing", "easy-keep", "drill", "quick-attack", "sealed-tanks"],
]
