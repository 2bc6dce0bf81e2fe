"""What the tests of typed cards have in common."""

ATTACK, ORE, HATCH = "mine-boosted-1", {"at": "ore-vault"}, {"at": "hatch"}
CORE = {"at": "core"}
GADGET = {"items": ["gadget"]}
ITEM = '[items.gadget]\nname = "Gadget"\ncost = {}\npoints = 0\n'


def text_of(game, table, card):
    return game.components()[table][card]["text"]
