"""Every named reason is given where it is true, with its rule and its sentence, and is not given where it is false."""

import random

import pytest

from odyssey.games.stress_botics.rules.reasons import Why
from tests.games.stress_botics.scenes import SIX, Scene, at, holding, pinned, turn, with_item

ATTACK, CONNECT = "mine-boosted-1", "connect-boosted-1"
ORE, HATCH = {"at": "ore-vault"}, {"at": "hatch"}
FULL = {"tanks": [["carbon"] * 10] * 4}
LYING = {"ore-vault": {"loose": ["carbon"]}}
NO_OFFERS = {"standby": None, "server": [None] * 4, "board": [None] * 3}
EVERY_MOVE_CARD = [card for card, face in pinned().edition.cards.items() if face.action == "move" and face.players < 4]


def base():
    return pinned(variant="base")


def drawing(me=None, **table):
    return Scene(me or {"at": "core"}, phase="programming", **table)


def programming(me):
    return Scene(me, {}, {"ready": True}, phase="programming")


def hailing(me=None, *rivals, probe=None, card=CONNECT):
    """The probe, which takes gas and beta matter, is on A with its limit of 10."""
    me = {"at": "manual-1", "hazard": ["gas"], "stress": 0} | (me or {})
    return turn(card, me, *rivals, ships={"probe": {"step": 4} | (probe or {})})


def shuttle_on_a(*rivals):
    me = {"at": "manual-1", "tanks": [["beta"]]}
    return turn(CONNECT, me, *rivals, ships={"shuttle": {"step": 6}})


def arriving(stress):
    me = {"at": "repair-bay", "hazard": ["gas"], "tanks": [["beta"]], "stress": stress}
    return turn("move-1", me, ships={"probe": {"step": 4}, "shuttle": {"step": 6}}).do("move automatic-1")


def beating(kind, me=None):
    return turn(ATTACK, ORE | (me or {}), cylindroids=at(kind, "ore-vault")).do(f"attack {kind} at ore-vault")


def repairing():
    return turn("interact-1", HATCH | {"tanks": [["titanium"]]}, alphabot={"tank": ["gas", "gas"]}).do("repair")


def gaining(*tanks, **me):
    """Two lava from the core."""
    return turn("mine-1", {"at": "core", "tanks": list(tanks)} | me).do("mine")


def producing(offer, place="repair-bay", **me):
    return turn("connect-1", {"at": place} | me).do(f"produce {offer}")


def buying(tank, item="padded-shell"):
    """Two carbon and a titanium, of which the server waives one."""
    her = {"batteries": {"silicon": 3}}
    return turn("interact-1", HATCH | {"tanks": [tank]}, alphabot=her, offers={"server": [item]}).do(f"equip {item}")


def on_standby(tank):
    her = {"batteries": {"titanium": 2}, "tank": ["carbon", "titanium", "titanium"]}
    me = HATCH | {"tanks": [tank]}
    return turn("interact-1", me, alphabot=her, offers={"standby": "padded-shell"}).do("equip padded-shell")


def shopping(me=None, board=("zen-module",), **table):
    me = {"at": "item-shop", "tanks": [["exo"]]} | (me or {})
    return turn("connect-1", me, offers=NO_OFFERS | {"board": [*board, None, None][:3]}, **table)


def installing(item, players=3):
    me = HATCH | {"tanks": [["beta"]]}
    return turn("interact-1", me, game=pinned(players), offers={"server": [item]}).do(f"equip {item}")


def tidying(**me):
    return Scene({"tanks": [["carbon", "carbon"]]} | me, phase="maintenance")


def paused():
    return turn("move-1", {"at": "gas-vault"}, vaults=LYING).do("pass through ore-vault")


def surfaced(me):
    return turn(CONNECT, me, alphabot={"vault": "surface"})


def with_rival(card, me, rival):
    return turn(card, {"at": me}, {"at": rival})


def soothing(me=None, **keys):
    return holding("move-1", {"do": [{"calm": 1}]} | keys, me)


def offered(**keys):
    return holding("move-1", {"when": "reveal", "choose": [{"do": [{"calm": 1}]}, {"do": [{"shields": 1}]}]} | keys)


def locked(vault):
    game = pinned(edition={"locks": {"ore": {"places": ["ore-vault"], "alphabot-reaches": 3}}})
    return turn("move-1", {"at": "gas-vault"}, game=game, alphabot={"vault": vault})


def with_her_shields(shields):
    game = pinned(edition={"alphabot": {"closed-when-damaged": ["steer"]}})
    return turn("interact-1", HATCH, game=game, alphabot={"shields": shields})


def zapping(rival):
    me = {"at": "hatch", "captives": [None, "purple"]}
    return turn("move-1", me, {"at": rival}, HATCH).do("use captive 2")


def guarded(*items):
    return turn(ATTACK, ORE, ORE | {"items": list(items)}, game=with_item({"waive": ["being-attacked"]}))


def case(why, rule, words, action, true, false, instead=None):
    """In the scene `true` the action is refused for this reason. In `false` the reason is gone, and it is legal.

    Where no scene could allow that very action, `instead` is the neighbouring one that is then legal.
    """
    return pytest.param(why, rule, words, action, true, false or true, instead or action, id=why.id)


# fmt: off
CASES = [
    case(Why.LOCKED, "2.8", "is locked", "move ore-vault", lambda: locked("main-2"), lambda: locked("main-3")),
    case(Why.OPTION_CLOSED, "11.6", "do not offer", "steer left", lambda: with_her_shields(3),
         lambda: with_her_shields(4)),
    case(Why.NOT_ON_YOUR_SPACE, "8.9", "not on your space", "zap green", lambda: zapping("console-n"),
         lambda: zapping("hatch")),
    case(Why.CANNOT_BE_ATTACKED, "8.6", "keeps that betabot", "attack green", lambda: guarded("gadget"), guarded),
    case(Why.NOT_IN_THIS_EDITION, "12.1", "does not allow", "charge carbon",
         lambda: Scene({"tanks": [["carbon"] * 2]}, phase="maintenance",
                       game=pinned(edition={"maintenance": {"allows": ["shift"]}})), tidying),
    case(Why.NOT_YOUR_ABILITY, "15.2", "do not have that card", "use gadget", lambda: soothing({"items": []}),
         soothing),
    case(Why.CONDITION_UNMET, "15.3", "not met", "use gadget", lambda: soothing(**{"if": {"at": "core"}}),
         lambda: soothing({"at": "core"}, **{"if": {"at": "core"}})),
    case(Why.LIMIT_REACHED, "15.3", "as often as", "use gadget", lambda: soothing().do("use gadget"),
         lambda: soothing(limit={"turn": 2}).do("use gadget")),
    case(Why.FORBIDDEN, "15.3", "forbids", "mine", lambda: holding("mine-1", {"forbid": ["mining"]}, ORE),
         lambda: holding("mine-1", {"forbid": ["moving"]}, ORE)),
    case(Why.COST_UNMET, "15.3", "cannot pay", "use gadget", lambda: soothing(cost={"exo": 1}),
         lambda: soothing({"tanks": [["exo"]]}, cost={"exo": 1})),
    case(Why.NO_EFFECT, "15.3", "do nothing", "use gadget", lambda: soothing({"at": "core"}, do=[{"go-to": "core"}]),
         lambda: soothing(do=[{"go-to": "core"}])),
    case(Why.NOT_OPTIONAL, "15.3", "cannot be turned down", "decline", offered, lambda: offered(optional=True)),
    case(Why.NOT_A_CHOICE, "15.3", "does not allow that choice", "pick place core",
         lambda: soothing(do=[{"go-to": "tunnel"}]).do("use gadget"),
         lambda: soothing(do=[{"go-to": "anywhere"}]).do("use gadget")),
    case(Why.GAME_OVER, "13.1", "game is over", "reveal", lambda: Scene(phase="over"),
         lambda: turn("move-1", reveal=False)),
    case(Why.NOT_YOUR_DECISION, "6.1", "Green's decision", "reveal", lambda: Scene({}, {"program": ["move-1"]}),
         lambda: turn("move-1", reveal=False)),
    case(Why.DECIDE_FIRST, "6.1", "Reveal your next card", "discard", lambda: turn("move-1", reveal=False),
         lambda: turn("move-1")),
    case(Why.ALREADY_READY, "5.4", "finished programming", "ready", lambda: programming({"ready": True}),
         lambda: programming({})),
    case(Why.NO_SUCH_DECK, "14.1", "no Interact deck", "draw interact", lambda: drawing(game=base()), drawing),
    case(Why.EMPTY_DECK, "5.4", "deck is empty", "draw move",
         lambda: drawing({"at": "core", "hand": EVERY_MOVE_CARD}), drawing),
    case(Why.SAME_KIND, "5.2", "different kinds", "draw move", lambda: drawing().do("draw move"),
         lambda: drawing().do("draw mine")),
    case(Why.NOT_TWO_OF_A_KIND, "5.2", "only in Alphabot's vault", "draw two move", drawing, lambda: drawing(HATCH)),
    case(Why.CARD_NOT_HELD, "5.3", "not in your hand", "program move-1", lambda: programming({}),
         lambda: programming({"hand": ["move-1"]})),
    case(Why.PROGRAM_FULL, "3.9", "2 cards", "program move-1",
         lambda: programming({"hand": ["move-1"], "program": ["move-2", "move-3"]}),
         lambda: programming({"hand": ["move-1"], "program": ["move-2"]})),
    case(Why.WRONG_CARD, "6.1", "the Mine action", "mine", lambda: turn("move-1", ORE), lambda: turn("mine-1", ORE)),
    case(Why.USED_UP, "6.2", "used up", "move main-4", lambda: turn("move-1").do("move main-5"),
         lambda: turn("move-boosted-1").do("move main-5")),
    case(Why.NEEDS_BOOST, "8.6", "needs a boost", "attack green", lambda: turn("mine-1"), lambda: turn(ATTACK)),
    case(Why.MOVE_PAUSED, "6.7", "only paused", "discard", paused, lambda: paused().do("move ore-vault")),
    case(Why.CAPTIVE_NOT_BOOSTED, "6.7", "captive's action is not boosted", "boost from slot",
         lambda: turn("move-1", {"boost": "titanium", "captives": ["red"]}).do("use captive 1"),
         lambda: turn("move-1", {"boost": "titanium", "captives": ["red"]})),
    case(Why.ALREADY_BOOSTED, "6.2", "already boosted", "boost from slot",
         lambda: turn("move-boosted-1", {"boost": "titanium"}), lambda: turn("move-1", {"boost": "titanium"})),
    case(Why.BOOST_SLOT_EMPTY, "6.3", "slot is empty", "boost from slot", lambda: turn("move-1"),
         lambda: turn("move-1", {"boost": "titanium"})),
    case(Why.TRACK_TOO_LOW, "6.3", "needs 6 batteries", "boost from track",
         lambda: turn("move-1", {"batteries": SIX[:5]}), lambda: turn("move-1", {"batteries": SIX})),
    case(Why.WRONG_BATTERY, "6.3", "a titanium battery", "boost from slot", lambda: turn("move-1", {"boost": "carbon"}),
         lambda: turn("move-1", {"boost": "titanium"})),
    case(Why.NO_WAY_INTO_HULL, "11.2", "cannot enter her hull", "boost from slot",
         lambda: turn("interact-1", {"boost": "carbon"}), lambda: turn("interact-1", HATCH | {"boost": "carbon"})),
    case(Why.CAPTIVE_ALREADY_SPENT, "6.7", "one captive a turn", "use captive 3",
         lambda: turn("move-1", {"captives": ["red", None, "red"]}).do("use captive 1"),
         lambda: turn("move-1", {"captives": ["red", None, "red"]})),
    case(Why.NO_CAPTIVE, "8.9", "is empty", "use captive 1", lambda: turn("move-1"),
         lambda: turn("move-1", {"captives": ["red"]})),
    case(Why.CAPTIVE_IDLE, "8.9", "can do nothing", "use captive 1", lambda: turn("move-1", {"captives": ["yellow"]}),
         lambda: turn("move-1", ORE | {"captives": ["yellow"]})),
    case(Why.NO_SUCH_KEEP_COST, "6.5", "1 carbon and 2 stress", "keep for shields", lambda: turn("move-2"),
         lambda: turn("move-1")),
    case(Why.CANNOT_PAY_TO_KEEP, "6.5", "tank 1 alone", "keep for carbon",
         lambda: turn("move-1", {"tanks": [[], ["carbon"]]}), lambda: turn("move-1", {"tanks": [["carbon"]]})),
    case(Why.NOT_LYING_THERE, "6.6", "None of that lies", "pick up carbon", lambda: turn("move-1", ORE),
         lambda: turn("move-1", ORE, vaults=LYING)),
    case(Why.NO_ROOM, "3.6", "no room", "pick up carbon", lambda: turn("move-1", ORE | FULL, vaults=LYING),
         lambda: turn("move-1", ORE, vaults=LYING)),
    case(Why.GOES_NOWHERE, "7.7", "somewhere else", "move main-6", lambda: turn("move-1"),
         lambda: turn("move-1", {"at": "main-5"})),
    case(Why.NAME_A_CONSOLE_SPACE, "7.3", "Alphabot is in that vault", "move main-5",
         lambda: turn("move-1", alphabot={"vault": "main-5"}), lambda: turn("move-1")),
    case(Why.SURFACED, "11.11", "has surfaced", "move hatch",
         lambda: turn("move-1", ORE, alphabot={"vault": "surface"}),
         lambda: turn("move-1", ORE)),
    case(Why.NO_PATHWAY, "2.1", "No open pathway", "move core", lambda: turn("move-1", core={"tick": 1, "side": "B"},
         game=pinned(edition={"core": {"b": {"ticks": 12}}})), lambda: turn("move-1", {"at": "main-4"})),
    case(Why.TOO_FAR, "7.1", "takes 3 points, and you have 2", "move main-3", lambda: turn("move-1"),
         lambda: turn("move-1", {"batteries": SIX})),
    case(Why.VAULT_FULL, "2.2", "vault is full", "move item-shop", lambda: with_rival("move-1", "main-6", "item-shop"),
         lambda: turn("move-1")),
    case(Why.COMBAT_SPACE_FULL, "2.6", "combat space is full", "move console-ne",
         lambda: turn("move-1", HATCH, cylindroids=at("red", *["console-ne"] * 4)),
         lambda: turn("move-1", HATCH, cylindroids=at("red", *["console-ne"] * 3))),
    case(Why.FORCING_GAINS_NOTHING, "7.2", "gains nothing", "force main-5", lambda: turn("move-1", {"at": "core"}),
         lambda: turn("move-1", {"at": "core"}, core={"tick": 1})),
    case(Why.NOTHING_TO_PICK_UP, "6.7", "something that you can pick up", "pass through ore-vault",
         lambda: turn("move-1", {"at": "gas-vault"}), lambda: turn("move-1", {"at": "gas-vault"}, vaults=LYING)),
    case(Why.NO_WAY_ON, "6.7", "a point left", "pass through ore-vault",
         lambda: turn("move-1", {"at": "repair-bay"}, vaults=LYING),
         lambda: turn("move-boosted-1", {"at": "repair-bay"}, vaults=LYING)),
    case(Why.NOTHING_TO_EXTRACT, "8.1", "nothing to extract", "mine", lambda: turn("mine-1"),
         lambda: turn("mine-1", ORE)),
    case(Why.VAULT_BLOCKED, "8.2", "cylindroid is in", "mine",
         lambda: turn("mine-1", ORE, cylindroids=at("red", "ore-vault")),
         lambda: turn("mine-1", ORE, cylindroids=at("red", "gas-vault"))),
    case(Why.NOT_IN_A_TUNNEL, "8.4", "not in a tunnel", "dig exo", lambda: turn("mine-1"),
         lambda: turn("mine-1", {"at": "tunnel-1"})),
    case(Why.NOT_BY_THE_HATCH, "8.5", "not on or next to the hatch", "mine",
         lambda: turn("mine-1", {"at": "console-ne"}), lambda: turn("mine-1", {"at": "console-n"})),
    case(Why.HATCH_CLOSED, "8.5", "closed", "mine", lambda: turn("mine-1", HATCH, hatch={"open": False}),
         lambda: turn("mine-1", HATCH)),
    case(Why.ALPHABOT_ON_HATCH, "8.5", "Alphabot is on", "mine", lambda: turn("mine-1", HATCH, alphabot=HATCH),
         lambda: turn("mine-1", HATCH)),
    case(Why.ELITE_ON_HATCH, "8.5", "elite is on", "mine", lambda: turn("mine-1", HATCH, elite=HATCH),
         lambda: turn("mine-1", HATCH, elite={"at": "console-ne"})),
    case(Why.OTHER_HATCH, "8.5", "worked with Mine", "work hatch", lambda: turn("connect-1", HATCH),
         lambda: turn("connect-1", HATCH, hatch={"tile": "battery"})),
    case(Why.NOT_THERE, "8.6", "no such target", "attack red at ore-vault", lambda: turn(ATTACK, ORE),
         lambda: turn(ATTACK, ORE, cylindroids=at("red", "ore-vault"))),
    case(Why.OUT_OF_RANGE, "8.6", "out of range", "attack green", lambda: with_rival(ATTACK, "hatch", "console-ne"),
         lambda: with_rival(ATTACK, "hatch", "console-n")),
    case(Why.SHELTERED, "7.4", "cannot be harmed", "attack green", lambda: with_rival(ATTACK, "hatch", "console-w"),
         lambda: with_rival(ATTACK, "hatch", "console-e")),
    case(Why.ALPHABOT_IS_SAFE, "14.1", "base game", "attack alphabot", lambda: turn(ATTACK, HATCH, game=base()),
         lambda: turn(ATTACK, HATCH)),
    case(Why.NO_SUCH_OFFER, "9.1", "no such thing", "produce 3", lambda: turn("connect-1", {"at": "repair-bay"}),
         lambda: turn("connect-1", {"at": "refinery"})),
    case(Why.NOTHING_TO_ACTIVATE, "9.1", "no item that Connect activates", "activate 1",
         lambda: turn("connect-1", {"items": ["spring-heels"]}), lambda: turn("connect-1", {"items": ["hand-crank"]})),
    case(Why.CANNOT_PAY, "9.2", "you lack 2 cubes", "equip gold-plating", lambda: shopping(board=["gold-plating"]),
         lambda: shopping({"tanks": [["exo", "carbon", "silicon"]]}, ["gold-plating"])),
    case(Why.NOT_IN_THE_SHOP, "9.2", "vault that sells", "equip zen-module", lambda: shopping(ORE), shopping),
    case(Why.NOT_ON_OFFER, "9.2", "not on offer", "equip zen-module", lambda: shopping(board=[]), shopping),
    case(Why.NOT_ON_MANUAL_SPACE, "10.1", "not on a manual", "deliver probe", lambda: hailing({"at": "automatic-1"}),
         hailing),
    case(Why.SHIP_ELSEWHERE, "10.2", "probe is not on A", "deliver probe", lambda: hailing(probe={"step": 6}), hailing),
    case(Why.NO_DEMAND, "10.2", "no demand left", "deliver probe", lambda: hailing(probe={"demands": 0}), hailing),
    case(Why.SPACE_MARKED, "10.2", "already has a marker", "deliver shuttle",
         lambda: shuttle_on_a({"deliveries": [{"ship": "shuttle", "letter": "A", "cargo": ["beta"]}]}), shuttle_on_a),
    case(Why.TOO_STRESSED, "10.2", "stress is 15, and the limit is 10", "deliver probe",
         lambda: hailing({"stress": 15}), lambda: hailing({"stress": 14})),
    case(Why.NO_CARGO_CARD, "10.2", "no longer hold cargo card A", "deliver probe",
         lambda: hailing({"cargo": ["B", "C"]}), lambda: hailing({"cargo": ["A"]})),
    case(Why.NO_MARKER, "10.2", "no delivery marker", "deliver probe", lambda: hailing({"markers": 0}),
         lambda: hailing({"markers": 1})),
    case(Why.NO_SHIELD, "10.2", "no shield", "deliver probe", lambda: hailing({"shields": 0}),
         lambda: hailing({"shields": 1})),
    case(Why.TOO_FEW_BATTERIES, "10.2", "1 of the 2 batteries", "deliver probe",
         lambda: hailing({"batteries": SIX[:1]}), lambda: hailing({"batteries": SIX[:2]})),
    case(Why.NO_CARGO, "10.2", "nothing that the probe takes", "deliver probe",
         lambda: hailing({"hazard": []}), hailing),
    case(Why.MUST_DELIVER, "10.6", "must be", "decline", lambda: arriving(5), lambda: arriving(12)),
    case(Why.CARGO_CARD_NEEDED, "10.3", "needs that cargo card", "drop cargo A",
         lambda: hailing({"stress": 11}).do("deliver probe"), None, "drop cargo B"),
    case(Why.NOT_HELD, "10.4", "none of that", "load acid from hazard", lambda: hailing().do("deliver probe"),
         lambda: hailing({"hazard": ["acid"]}).do("deliver probe")),
    case(Why.NOT_WANTED, "10.4", "takes no more", "load beta from 1",
         lambda: hailing({"tanks": [["beta"] * 5]}).do("deliver probe", *["load beta from 1"] * 4),
         lambda: hailing({"tanks": [["beta"] * 5]}).do("deliver probe", *["load beta from 1"] * 3)),
    case(Why.NOTHING_MORE_TO_LOAD, "10.4", "nothing more", "load all",
         lambda: hailing().do("deliver probe", "load all"),
         lambda: hailing().do("deliver probe")),
    case(Why.NOTHING_LOADED, "10.6", "at least one unit", "send", lambda: hailing().do("deliver probe"),
         lambda: hailing().do("deliver probe", "load all")),
    case(Why.ALPHABOT_NOT_WAITING, "11.11", "not waiting", "deliver alphabot", lambda: surfaced({"at": "manual-2"}),
         lambda: surfaced({"at": "manual-3"})),
    case(Why.NOT_BY_ALPHABOT, "11.1", "on or next to Alphabot", "ai card",
         lambda: turn("interact-1", {"at": "console-e"}), lambda: turn("interact-1", HATCH)),
    case(Why.OTHER_STATION, "11.8", "same part", "steer left",
         lambda: turn("interact-boosted-1", HATCH).do("draw move"),
         lambda: turn("interact-boosted-1", HATCH).do("steer right")),
    case(Why.STATION_FULL, "11.1", "no free space", "steer left", lambda: with_rival("interact-1", "hatch", "control"),
         lambda: with_rival("interact-1", "hatch", "server")),
    case(Why.HER_SHIELDS_FULL, "11.4", "shields are full", "repair",
         lambda: turn("interact-1", HATCH | {"tanks": [["titanium"]]}, alphabot={"shields": 8}),
         lambda: turn("interact-1", HATCH | {"tanks": [["titanium"]]}, alphabot={"shields": 7})),
    case(Why.NO_TITANIUM, "11.4", "one titanium", "repair", lambda: turn("interact-1", HATCH),
         lambda: turn("interact-1", HATCH | {"tanks": [["titanium"]]})),
    case(Why.ALREADY_TAKING, "11.4", "not both", "calm", lambda: repairing().do("take gas"), repairing),
    case(Why.NOTHING_TAKEN, "11.4", "taken nothing", "done", repairing, lambda: repairing().do("take gas")),
    case(Why.WRONG_TANK, "3.2", "nothing else does", "store in hazard", gaining, None, "store in 1"),
    case(Why.TANK_FULL, "3.6", "no room", "store in 1", lambda: gaining(["lava"] * 10), lambda: gaining(["lava"] * 9)),
    case(Why.NOTHING_TO_DIVIDE, "3.2", "nothing to divide", "store one in 1", lambda: gaining(["lava"] * 9),
         lambda: gaining(["lava"] * 8)),
    case(Why.MUST_TAKE, "3.13", "may be left only", "leave", lambda: gaining(*[["carbon"]] * 3),
         lambda: gaining(*[["carbon"]] * 4)),
    case(Why.NOT_ON_THE_LIST, "3.13", "not what you are asked", "choose carbon", lambda: producing(1, "battery-works"),
         lambda: producing(3, "refinery")),
    case(Why.TRACK_FULL, "12.1", "track has no room", "charge carbon", lambda: tidying(batteries=SIX),
         lambda: tidying(batteries=SIX[:5])),
    case(Why.HOLD_TAKEN, "8.9", "is taken", "capture 1", lambda: beating("red", {"captives": ["yellow"]}),
         lambda: beating("red")),
    case(Why.WRONG_HOLD, "8.9", "does not fit", "capture 2", lambda: beating("red"), lambda: beating("yellow")),
    case(Why.NO_SUCH_SCRAP, "8.8", "no such scrap", "scrap 3", lambda: beating("yellow"), lambda: beating("red")),
    case(Why.NO_SUCH_DISCOUNT, "11.5", "cannot come off", "waive silicon",
         lambda: buying(["carbon", "carbon", "titanium"]), None, "waive carbon"),
    case(Why.REST_UNPAYABLE, "11.3", "could not then pay", "alphabot pays titanium", lambda: crowded_bill(2),
         lambda: crowded_bill(3)),
    case(Why.DISCOUNT_FIRST, "11.5", "First choose", "done", lambda: buying(["carbon", "carbon", "titanium"]),
         lambda: on_standby(["carbon", "carbon", "titanium"])),
    case(Why.NO_SUCH_SLOT, "3.11", "no such slot", "install 3", lambda: installing("stress-ball", 4),
         lambda: installing("stress-ball")),
    case(Why.TOO_LATE_TO_SHIFT, "12.1", "before any conversion", "shift beta from 2 to 3",
         lambda: tidying(tanks=[["carbon", "carbon"], ["beta"]]).do("charge carbon"),
         lambda: tidying(tanks=[["carbon", "carbon"], ["beta"]])),
    case(Why.ALREADY_SHIFTED, "12.1", "once at most", "shift carbon from 2 to 3",
         lambda: tidying().do("shift carbon from 1 to 2"), lambda: tidying(tanks=[[], ["carbon"]])),
    case(Why.SAME_TANK, "12.1", "already in that tank", "shift carbon from 1 to 1", tidying, None,
         "shift carbon from 1 to 2"),
    case(Why.BOOST_SLOT_FULL, "12.1", "not empty", "slot battery 1", lambda: tidying(boost="carbon"), tidying),
    case(Why.NO_SUCH_BATTERY, "12.1", "no battery at that place", "slot battery 4", tidying,
         lambda: tidying(batteries=SIX)),
    # These decisions have one answer, which is made for the player, so only the referee ever hears the reason.
    case(Why.ONLY_DISINTEGRATED, "8.8", "only be disintegrated", "capture 1",
         lambda: unsettled(turn(ATTACK, ORE, cylindroids=at("armed", "ore-vault")), "attack armed at ore-vault"),
         lambda: beating("red")),
    case(Why.NOTHING_TO_CHOOSE, "6.8", "All of it must be paid", "pay carbon from 2",
         lambda: unsettled(tidying(tanks=[["carbon"], ["carbon"]]), "charge carbon"),
         lambda: tidying(tanks=[["carbon"], ["carbon", "carbon"]]).do("charge carbon")),
    case(Why.NOT_THE_ADVANCED_SLOT, "3.11", "advanced item", "install 2",
         lambda: unsettled(shopping(), "equip zen-module", "done", "pay exo from 1"),
         lambda: installing("stress-ball")),
]
# fmt: on


def unsettled(scene, *names):
    for name in names:
        scene.state.referee.answer(scene.state, 0, scene.game.parse_action(name))
    return scene


def crowded_bill(silicon):
    """Her tank holds one of each cube, and pays for two of a bill of three carbon or silicon and a titanium."""
    game = pinned(edition={"items": {"padded-shell": {"cost": {"carbon": 1, "titanium": 1, "silicon": 3}}}})
    her = {"batteries": {"titanium": 2}, "tank": ["carbon", "titanium", "silicon"]}
    me = HATCH | {"tanks": [["titanium", *["silicon"] * silicon]]}
    return turn("interact-1", me, game=game, alphabot=her, offers={"standby": "padded-shell"}).do("equip padded-shell")


@pytest.mark.parametrize(("why", "rule", "words", "action", "true", "false", "instead"), CASES)
def test_a_reason_is_given_just_where_it_is_true(why, rule, words, action, true, false, instead):
    scene = true()
    before = scene.state.position()
    assert scene.state.referee.why_not(scene.state, 0, scene.game.parse_action(action)) is why
    refusal = scene.refusal(action, seat=0)
    assert refusal.rule == rule and words in str(refusal)
    assert scene.state.position() == before
    false().do(instead, seat=0)


def test_every_reason_has_a_case():
    assert {one.values[0] for one in CASES} == set(Why) - {Why.OK}


@pytest.mark.parametrize("variant", ["odyssey", "base"])
def test_an_action_is_listed_just_when_no_reason_stands_against_it(variant):
    game, rng = pinned(variant=variant), random.Random(5)
    state = game.new_state(5)
    while seats := state.to_act():
        legal = state.legal_actions(seats[0])
        if rng.random() < 0.25:
            unopposed = [
                one for one in range(game.num_actions) if state.referee.why_not(state, seats[0], one) is Why.OK
            ]
            assert unopposed == sorted(legal)
        state.apply(seats[0], rng.choice(legal))
