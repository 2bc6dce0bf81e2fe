"""Random abilities in a game's language, for property tests. Most make sense, and some do not."""

from odyssey.core.abilities.schema import Language

KINDS = [
    ["change"],
    ["set"],
    ["waive"],
    ["forbid"],
    ["score"],
    ["when", "do"],
    ["when", "by", "do"],
    ["when", "cost", "do"],
    ["when", "optional", "change", "lasts"],
    ["when", "choose"],
    ["use", "do"],
    ["use", "cost", "do"],
    ["use", "choose"],
    ["use", "waive", "lasts"],
    ["use", "change", "until"],
]
EXTRAS = {"if": 0.25, "if-any": 0.05, "unless": 0.1, "for-each": 0.1, "limit": 0.1, "for": 0.05}


def random_ability(language: Language, names, rng):
    shape = language.shape.inside(0)
    kinds = [kind for kind in KINDS if (language.scores or "score" not in kind) and kind[0] in shape.key_names()]
    keys = rng.choice(kinds) + [key for key, chance in EXTRAS.items() if rng.random() < chance]
    return {key: random_value(shape.inside(key), names, rng) for key in keys}


def sensible_abilities(language, names, rng, count):
    """That many abilities with which the language finds no fault."""
    found = []
    while len(found) < count:
        ability = random_ability(language, names, rng)
        if not any(language.problems([ability], (), names)):
            found.append(ability)
    return found


def random_value(shape, names, rng):
    if shape.values():
        return rng.choice(shape.values())
    if kind := shape.names_kind():
        return rng.choice(list(names[kind]))
    types = shape.types()
    if "array" in types:
        return [random_value(shape.inside(0), names, rng) for _ in range(rng.randint(1, 2))]
    if "object" in types:
        keys = shape.key_names()
        chosen = ["do", "cost"][: rng.randint(1, 2)] if "do" in keys else [rng.choice([k for k in keys if k != "who"])]
        chosen += ["who"] if "who" in keys and rng.random() < 0.3 else []
        return {key: random_value(shape.inside(key), names, rng) for key in chosen}
    if "integer" in types:
        least, most = shape.bounds()
        return max(least, min(most, rng.choice([1, 1, 1, 2, 2, 3, -1, -2, 0, least, most])))
    return rng.random() < 0.8
