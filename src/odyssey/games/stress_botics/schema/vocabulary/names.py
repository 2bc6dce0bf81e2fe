"""The things that a term can name, other than the edition's own vaults, locks and cards."""

from typing import Final

from odyssey.games.stress_botics.schema.ids import ACTION_IDS, CONSOLE_IDS, LETTER_IDS, MAIN_IDS, SHIP_IDS, TERM_IDS

PLACE_GROUPS: Final = {
    "anywhere": "any space",
    "here": "your space",
    "adjacent": "a space next to yours",
    "in-range": "a space in range",
    "own-vault": "your vault",
    "own-sector": "your sector",
    "rival": "a rival's space",
    "side-vault": "a side vault",
    "extraction-vault": "an extraction vault",
    "production-vault": "a production vault",
    "main-vault": "a main vault",
    "tunnel": "a tunnel",
    "delivery-space": "a delivery space",
    "manual-space": "a manual delivery space",
    "automatic-space": "an automatic delivery space",
    **{f"sector-{letter.lower()}": f"sector {letter}" for letter in LETTER_IDS},
    "console": "Alphabot's vault",
    "combat-space": "a combat space",
    "entry-space": "an entry space",
    "hull": "Alphabot's hull",
    "alphabot": "Alphabot's space",
    "next-to-alphabot": "a space on or next to Alphabot",
    "beside-alphabot": "a space next to Alphabot's",
    "alphabots-sector": "Alphabot's sector",
}
"""Each is seen from the card's holder."""

OPEN_PLACES: Final = {
    "core": "the core",
    **{main: f"main vault {main[-1]}" for main in MAIN_IDS},
    **{f"{way}-{n}": f"the {way} delivery space of sector {n}" for way in ("manual", "automatic") for n in "123"},
    "tunnel-1": "the primary tunnel",
    "tunnel-2": "the secondary tunnel",
    **{space: f"the console's {space.removeprefix('console-').upper()} space" for space in CONSOLE_IDS[:8]},
    "hatch": "the hatch",
    "control": "Alphabot's control",
    "server": "Alphabot's server",
}

COLOURS: Final = {"red": "red", "yellow": "yellow", "purple": "purple", "armed": "armed"}
"""Red takes in the armed ones too."""

_RESOURCES: Final = {term: term for term in TERM_IDS[:8]} | {"beta": "beta matter", "exo": "exomatter"}
_BATTERIES: Final = {term: f"{term.removesuffix('-battery')} {{battery|batteries}}" for term in TERM_IDS[8:11]}
GOODS: Final = _RESOURCES | _BATTERIES
CHOSEN_GOODS: Final = {
    "any-cube": "{cube|cubes} of any colour",
    "any-battery": "{battery|batteries} of any colour",
    "any-resource": "{resource|resources} of any kind",
}

FIXED_NAMES: Final = {
    "goods": GOODS | CHOSEN_GOODS,
    "resource": _RESOURCES,
    "possession": {
        **_RESOURCES,
        **{one: one for one in ("shields", "batteries", "cubes", "resources", "captives", "items", "deliveries")},
        "advanced-items": "advanced items",
        "box-cards": "box cards",
        "cards": "action cards",
    },
    "colour": COLOURS,
    "battery colour": {term: term for term in TERM_IDS[:3]},
    "action": {action: action.title() for action in ACTION_IDS},
    "ship": {ship: f"the {ship}" for ship in SHIP_IDS},
    "letter": {letter.lower(): letter for letter in LETTER_IDS},
    "phase": {
        "programming": "phase 2",
        "actions": "phase 3",
        "maintenance": "maintenance",
        "cylindroids": "phase 5",
        "status": "the status check",
    },
    "deck": {
        "events": "the event deck",
        "standard": "the standard AI deck",
        "aggressive": "the aggressive AI deck",
        "boxes": "the box deck",
        "hatches": "the hatch tiles",
        "items": "Alphabot's item deck",
        "advanced": "the advanced item deck",
    },
    "kind of item": {"alphabot": "one of Alphabot's items", "advanced": "an advanced item"},
}
