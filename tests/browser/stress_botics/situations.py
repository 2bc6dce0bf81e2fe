"""Positions that between them offer every kind of decision and of action, each with the action to try there."""

from tests.games.stress_botics.scenes import SIX, Scene, at, holding, turn

ORE = {"at": "ore-vault"}
ON_HER = {"at": "console-w"}
STOCKED = {"tanks": [["carbon", "carbon", "titanium"], ["lava"] * 3, ["exo", "beta"], ["silicon"]], "hazard": ["gas"]}
AT_A = {"probe": {"step": 4}, "freighter": {"step": 9}}
CARGO = {"hazard": ["gas", "acid", "acid"], "tanks": [["beta"], ["titanium"]]}
CROWD = {
    "cylindroids": at("red", "console-nw") + at("armed", "console-nw") + at("purple", "console-sw"),
    "boxes": ["console-w"],
    "elite": {"at": "console-sw", "hits": 0},
}
CAPTIVES = {"captives": ["red", "yellow", "purple"]}


def drawing():
    return Scene({"at": "hatch"}, phase="programming")


def programming():
    scene = Scene({"hand": ["move-1", "mine-boosted-1"]}, phase="programming")
    while scene.decision["kind"] == "draw":
        scene.do(scene.decision["actions"][0]["name"])
    return scene


def moving():
    me = {"at": "core", "boost": "titanium", "batteries": SIX, "tanks": [["carbon"]]}
    return turn("move-1", me, vaults={"ore-vault": {"loose": ["titanium"]}})


def mining():
    return turn("mine-1", ORE | STOCKED, pressure=3, vaults={"ore-vault": {"loose": ["carbon"]}})


def fighting():
    return turn("mine-boosted-1", ON_HER, {"at": "console-sw"}, **CROWD)


def connecting():
    return turn("connect-1", ON_HER | {"items": ["hand-crank"]}, hatch={"tile": "battery"}, **CROWD)


def interacting(**alphabot):
    offers = {"standby": "padded-shell", "server": ["comfort-blanket"]}
    her = {"tank": ["carbon", "titanium", "gas"]} | alphabot
    return turn("interact-1", ON_HER | STOCKED, alphabot=her, offers=offers)


def delivering(**me):
    ships = AT_A | {"probe": {"step": 4, "objective": "spare-parts"}}
    return turn("connect-boosted-1", {"at": "manual-1"} | CARGO | me, ships=ships)


def arriving():
    return turn("move-1", {"at": "repair-bay", "stress": 6, "hazard": ["gas"]}, ships=AT_A).do("move automatic-1")


def maintaining():
    return Scene(STOCKED, phase="maintenance")


def paying_from_heaps():
    """The middle of each heap lies between its units."""
    return Scene({"tanks": [["lava"] * 3, ["lava"] * 4]}, phase="maintenance").do("cool lava to carbon")


def surfaced():
    return turn("connect-boosted-1", {"at": "manual-3"}, alphabot={"vault": "surface", "at": "manual-3"})


SITUATIONS = {
    "draw": (drawing, "draw two mine"),
    "program": (programming, "program move-1"),
    "turn": (lambda: turn("move-1", {"at": "core"}, reveal=False), "reveal"),
    "move": (moving, "force refinery"),
    "enter": (moving, "move console-s"),
    "mine": (mining, "mine"),
    "store": (lambda: mining().do("mine"), "store in 2"),
    "leave": (lambda: turn("mine-1", ORE | {"tanks": [["lava"]] * 4}, pressure=3).do("mine"), "leave"),
    "finish": (lambda: turn("mine-1", {"at": "gas-vault"}).do("mine"), "discard"),
    "dig": (lambda: turn("mine-1", {"at": "tunnel-1"}), "dig exo"),
    "attack": (fighting, "attack red at console-nw"),
    "fate": (lambda: fighting().do("attack red at console-nw"), "capture 3"),
    "captives": (lambda: turn("connect-1", ORE | CAPTIVES, ORE), "use captive 3"),
    "captive": (lambda: turn("connect-1", ORE | CAPTIVES, ORE).do("use captive 3"), "zap green"),
    "connect": (connecting, "open box console-w"),
    "choose": (lambda: connecting().do("activate 1"), "choose silicon-battery"),
    "produce": (lambda: turn("connect-1", {"at": "repair-bay"} | STOCKED), "produce 2"),
    "pay": (lambda: turn("connect-1", {"at": "repair-bay"} | STOCKED).do("produce 2"), "pay silicon from 4"),
    "shop": (
        lambda: turn("connect-1", {"at": "item-shop"} | STOCKED, offers={"board": ["zen-module"]}),
        "equip zen-module",
    ),
    "interact": (interacting, "steer left"),
    "reward": (lambda: interacting().do("repair"), "take gas"),
    "waive": (lambda: interacting(batteries={"silicon": 3}).do("equip comfort-blanket"), "waive beta"),
    "her-discount": (lambda: interacting(batteries={"titanium": 2}).do("equip padded-shell"), "alphabot pays carbon"),
    "install": (lambda: interacting().do("equip comfort-blanket"), "install 3"),
    "deliver": (delivering, "deliver probe"),
    "relief": (lambda: delivering(stress=12).do("deliver probe"), "drop cargo C"),
    "load": (lambda: delivering().do("deliver probe"), "load titanium from 2"),
    "send": (lambda: delivering().do("deliver probe", "load all"), "send"),
    "delivery": (arriving, "decline"),
    "surfaced": (surfaced, "deliver alphabot"),
    "use": (lambda: holding("move-1", {"do": [{"calm": 1}]}), "use gadget"),
    "offered": (lambda: holding("move-1", {"when": "reveal", "optional": True, "do": [{"calm": 1}]}), "decline"),
    "pick": (lambda: holding("move-1", {"do": [{"go-to": "side-vault"}]}).do("use gadget"), "pick place gas-vault"),
    "free-action": (lambda: holding("mine-1", {"when": "reveal", "do": [{"action": "move"}]}), "move main-5"),
    "pay-battery": (
        lambda: holding("move-1", {"cost": {"any-battery": 1}, "do": [{"calm": 1}]}).do("use gadget"),
        "pay silicon-battery",
    ),
    "maintenance": (maintaining, "shift beta from 3 to 1"),
    "discard": (lambda: Scene({"hand": [f"move-{n}" for n in range(1, 9)]}, phase="status"), "discard move-3"),
}
