"""The game's nouns as small numbers, imported as `T`. `schema.ids` has their permanent ids, in the same order."""

from typing import Final

NONE: Final = -1

# What gains and costs are made of. The first eight are the resources (3.1), and three of those the cubes.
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
ANY_RESOURCE: Final = 18
CUBES: Final = 3
RESOURCES: Final = 8
GOODS: Final = 11
TERMS: Final = 19

# A betabot's board.
HAZARD: Final = 4  # the fifth tank
TANKS: Final = 5
TRACK_LENGTH: Final = 8
PROGRAM_SLOTS: Final = 4
HOLDS: Final = 3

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

# Where a gain comes from. A side vault or a tunnel is named by its place, and the core by CORE.
SUPPLY: Final = 35
HER_TANK: Final = 36
ITEM_BOARD: Final = 37  # plus the item's position on it

# The four actions, which are also the first four decks; then what captives do.
MOVE: Final = 0
MINE: Final = 1
CONNECT: Final = 2
INTERACT: Final = 3
MINE_OR_CONNECT: Final = 4
ZAP: Final = 5

# The other decks. Those before ITEM_DECK are reshuffled when they run out.
EVENT_DECK: Final = 4
STANDARD_DECK: Final = 5
AGGRESSIVE_DECK: Final = 6
BOX_DECK: Final = 7
HATCH_DECK: Final = 8
ITEM_DECK: Final = 9
ADVANCED_DECK: Final = 10
DECKS: Final = 11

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

LEFT: Final = 0
STRAIGHT: Final = 1
RIGHT: Final = 2

SHIPS: Final = 3
OTHERS: Final = 0
YOU: Final = 1
EVERYONE: Final = 2

EVENTS: Final = 0
PROGRAMMING: Final = 1
ACTIONS: Final = 2
MAINTENANCE: Final = 3
CYLINDROIDS: Final = 4
STATUS: Final = 5
OVER: Final = 6
