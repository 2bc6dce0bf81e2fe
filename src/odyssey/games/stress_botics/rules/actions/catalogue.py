"""Every action of one ruleset, with its number and its permanent name.

Actions that answer different decisions may share a name, and then share its number: `done` is three of them.
"""

from typing import Final, TypeVar, final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities.effects.catalogue import EFFECTS
from odyssey.games.stress_botics.rules.abilities.effects.effect import Picks
from odyssey.games.stress_botics.rules.actions.action import NO_NUMBER, Action, Deed, Deeds
from odyssey.games.stress_botics.rules.actions.activate import Activate
from odyssey.games.stress_botics.rules.actions.arm import Arm, Disarm
from odyssey.games.stress_botics.rules.actions.attack import (
    AttackAlphabot,
    AttackBetabot,
    AttackCylindroid,
    AttackElite,
    Zap,
)
from odyssey.games.stress_botics.rules.actions.boost import Boost
from odyssey.games.stress_botics.rules.actions.control import ResolveAiCard, Steer
from odyssey.games.stress_botics.rules.actions.convert import Charge, Cool, FinishMaintenance, SlotBattery
from odyssey.games.stress_botics.rules.actions.deliver import (
    Decline,
    Deliver,
    DeliverAlphabot,
    DeliverAutomatically,
    DropCargo,
)
from odyssey.games.stress_botics.rules.actions.discard import Discard
from odyssey.games.stress_botics.rules.actions.discount import Discount, PayTheRest
from odyssey.games.stress_botics.rules.actions.draw import Draw, DrawTwo
from odyssey.games.stress_botics.rules.actions.equip import Buy, Equip, Install
from odyssey.games.stress_botics.rules.actions.extract import Dig, Extract
from odyssey.games.stress_botics.rules.actions.fate import Capture, Disintegrate, Scrap
from odyssey.games.stress_botics.rules.actions.hatch import WorkHatch
from odyssey.games.stress_botics.rules.actions.keep import DiscardPlayed, Keep
from odyssey.games.stress_botics.rules.actions.load import Load, LoadAll, LoadBattery, Send
from odyssey.games.stress_botics.rules.actions.move import Force, Move, PassThrough
from odyssey.games.stress_botics.rules.actions.open_box import OpenBox
from odyssey.games.stress_botics.rules.actions.pay import Pay, PayBattery
from odyssey.games.stress_botics.rules.actions.pick_up import PickUp
from odyssey.games.stress_botics.rules.actions.produce import Produce
from odyssey.games.stress_botics.rules.actions.program import Program, Ready
from odyssey.games.stress_botics.rules.actions.repair import Repair, TakeCalm, TakeFromHerTank, TakeNoMore
from odyssey.games.stress_botics.rules.actions.reveal import Reveal, TakeBack
from odyssey.games.stress_botics.rules.actions.server import DrawAtServer
from odyssey.games.stress_botics.rules.actions.shift import Shift
from odyssey.games.stress_botics.rules.actions.store import ChooseColour, ChooseDeck, Leave, Store, StoreOne
from odyssey.games.stress_botics.rules.actions.use import (
    DEED_MOMENTS,
    Accept,
    Forgo,
    Pick,
    TurnDown,
    UseAsDeed,
    UseFreely,
)
from odyssey.games.stress_botics.rules.actions.use_captive import UseCaptive
from odyssey.games.stress_botics.rules.pieces.cylindroid import CYLINDROIDS
from odyssey.games.stress_botics.rules.pieces.tanks import STOCKS, resource_in, tank_in
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.ids import (
    ACTION_IDS,
    CYLINDROID_IDS,
    HEADING_IDS,
    LETTER_IDS,
    SEAT_NAMES,
    SHIP_IDS,
    TANK_IDS,
    TERM_IDS,
)

_ActionT = TypeVar("_ActionT", bound=Action)
_RESOURCES: Final = TERM_IDS[: T.RESOURCES]
_CUBES: Final = TERM_IDS[: T.CUBES]
_SEATS: Final = [name.lower() for name in SEAT_NAMES]
_STOCKS: Final = [f"{TERM_IDS[resource_in(stock)]} from {TANK_IDS[tank_in(stock)]}" for stock in range(STOCKS)]


def _numbered(count: int) -> list[str]:
    return [str(number + 1) for number in range(count)]


def _only(ids: list[str], first: int, end: int) -> list[str]:
    """The ids from `first` up to `end`, each in its own place."""
    return [""] * first + ids[first:end]


def _cylindroids(places: list[str]) -> list[str]:
    return [f"{CYLINDROID_IDS[one.kind]} at {places[one.at]}" if one.at >= T.VAULT else "" for one in CYLINDROIDS]


def _options(rules: Ruleset, moment: str) -> list[str]:
    """The names of the options that are used at this moment, but for those that `activate` names by their slot."""
    by_slot = [item.connect for item in rules.items]
    return [one.name if one.ability.moment == moment and one not in by_slot else "" for one in rules.repertoire.options]


@final
class Catalogue:
    def __init__(self, rules: Ruleset) -> None:
        self.names: list[str] = []
        """By number."""
        self.families: list[str] = []
        self._targets: list[int] = []
        self._numbers: dict[str, int] = {}
        places = rules.place_ids

        # What Move, Mine, Connect and Interact can do. They are numbered below, after the captive that needs them.
        self.force = Force()
        self.move = Move(self.force)
        self.pass_through = PassThrough()
        self.mine = Extract()
        self.dig = Dig()
        self.attack_betabot = AttackBetabot()
        self.attack_alphabot = AttackAlphabot()
        self.attack_elite = AttackElite()
        self.attack_cylindroid = AttackCylindroid()
        self.zap = Zap()
        self.produce = Produce()
        self.buy = Buy()
        self.activate = Activate()
        self.disarm = Disarm()
        self.arm = Arm(self.disarm)
        self.open_box = OpenBox()
        self.work_hatch = WorkHatch()
        self.deliver = Deliver()
        self.deliver_alphabot = DeliverAlphabot()
        self.ai_card = ResolveAiCard()
        self.steer = Steer()
        self.repair = Repair()
        self.equip = Equip()
        self.draw_at_server = DrawAtServer()
        listed: list[Deed] = [self.move, self.pass_through, self.mine, self.dig, self.attack_betabot]
        listed += [self.attack_alphabot, self.attack_elite, self.attack_cylindroid, self.zap, self.produce, self.buy]
        listed += [self.activate, self.arm, self.open_box, self.work_hatch, self.deliver, self.deliver_alphabot]
        listed += [self.ai_card, self.steer, self.repair, self.equip, self.draw_at_server]
        moments = {option.ability.moment for option in rules.repertoire.options}
        self.use_as_deeds: list[UseAsDeed] = [UseAsDeed(moment) for moment in DEED_MOMENTS if moment in moments]
        listed += self.use_as_deeds
        self.deeds = Deeds(rules, listed)
        self.every_deed: list[Deed] = [*listed, self.force, self.disarm]

        # Phase 2, and around a revealed card's action
        self.draw = self._add(Draw(), ACTION_IDS)
        self.draw_two = self._add(DrawTwo(), ACTION_IDS)
        self.ready = self._add(Ready())
        self.reveal = self._add(Reveal())
        self.take_back = self._add(TakeBack())
        self.discard_played = self._add(DiscardPlayed())
        self.keep = self._add(Keep(), TERM_IDS[: T.ANY_RESOURCE])
        self.boost_slot = self._add(Boost(True))
        self.boost_track = self._add(Boost(False))
        self.use_captive = self._add(UseCaptive(self.deeds), _numbered(T.HOLDS))
        self.pick_up = self._add(PickUp(), _RESOURCES)
        self._number_the_deeds(places)

        # The small decisions that follow
        self.store = self._add(Store(), TANK_IDS)
        self.store_one = self._add(StoreOne(), TANK_IDS)
        self.leave = self._add(Leave())
        self.choose = self._add(ChooseColour(), TERM_IDS[: T.GOODS])
        self.choose_deck = self._add(ChooseDeck(), ACTION_IDS)
        self.pay = self._add(Pay(), _STOCKS)
        self.capture = self._add(Capture(), _numbered(T.HOLDS))
        self.disintegrate = self._add(Disintegrate())
        self.scrap = self._add(Scrap(), _numbered(4))
        self.waive = self._add(Discount(False), TERM_IDS[: T.ANY_CUBE + 1])
        self.alphabot_pays = self._add(Discount(True), _RESOURCES)
        self.install = self._add(Install(), _numbered(3))
        self.take = self._add(TakeFromHerTank(), _RESOURCES)
        self.calm = self._add(TakeCalm())
        self.take_no_more = self._add(TakeNoMore())
        self.pay_the_rest = self._add(PayTheRest(self.waive))

        # Deliveries
        self.deliver_automatically = self._add(DeliverAutomatically(), SHIP_IDS)
        self.decline = self._add(Decline())
        self.drop_cargo = self._add(DropCargo(), LETTER_IDS)
        self.load = self._add(Load(), _STOCKS)
        self.load_battery = self._add(LoadBattery(), _only(TERM_IDS, T.BATTERY, T.GOODS))
        self.load_all = self._add(LoadAll())
        self.send = self._add(Send())

        # Maintenance
        self.shift = self._add(Shift(), [f"{stock} to {tank}" for stock in _STOCKS for tank in TANK_IDS])
        self.charge = self._add(Charge(), _CUBES)
        self.cool = self._add(Cool(), _CUBES)
        self.slot_battery = self._add(SlotBattery(), _numbered(T.TRACK_LENGTH))
        self.finish_maintenance = self._add(FinishMaintenance())

        # Those that hang on the edition's cards and items come last.
        self.program = self._add(Program(), rules.card_ids)
        self.discard = self._add(Discard(), rules.card_ids)
        self._add(self.equip, rules.item_ids)
        self._add(self.buy, rules.item_ids)
        for item in range(len(rules.items)):
            unable: Deed = self.equip if rules.items[item].advanced else self.buy
            unable.numbers[item] = NO_NUMBER

        # Abilities
        self.pay_battery = self._add(PayBattery(), _only(TERM_IDS, T.BATTERY, T.GOODS))
        self.use_in_turn = self._add(UseFreely("turn"), _options(rules, "turn"))
        self.use_in_maintenance = self._add(UseFreely("maintenance"), _options(rules, "maintenance"))
        for use in self.use_as_deeds:
            self._add(use, _options(rules, use.moment))
        self.accept = self._add(Accept(), _options(rules, ""))
        self.turn_down = self._add(TurnDown())
        self.forgo = self._add(Forgo())
        self.picks: list[Pick] = self._number_the_picks(rules)

    def _number_the_picks(self, rules: Ruleset) -> list[Pick]:
        """Only those of the kinds that the edition's abilities ask for."""
        steps = [step for one in rules.repertoire.abilities.values() for way in one.options for step in way.steps]
        asked = {EFFECTS[step.term].picks for step in steps} | {Picks.RIVAL for step in steps if step.who != "you"}
        kinds = [
            (Picks.RIVAL, "rival", _SEATS),
            (Picks.PLACE, "place", rules.place_ids),
            (Picks.CYLINDROID, "cylindroid", _cylindroids(rules.place_ids)),
            (Picks.GOODS, "goods", _RESOURCES),
            (Picks.ACTION, "action", ACTION_IDS),
            (Picks.SHIP, "ship", SHIP_IDS),
            (Picks.LETTER, "letter", LETTER_IDS),
            (Picks.ITEM, "item", rules.item_ids),
        ]
        return [self._add(Pick(kind, noun), ids) for kind, noun, ids in kinds if kind in asked]

    def target_of(self, number: int) -> int:
        return self._targets[number]

    def _number_the_deeds(self, places: list[str]) -> None:
        self._add(self.move, places[: T.CONTROL])
        self._add(self.force, places[: T.CONTROL])
        self._add(self.pass_through, _only(places, T.VAULT, T.CONSOLE))
        self._add(self.mine)
        self._add(self.dig, _RESOURCES)
        self._add(self.attack_betabot, _SEATS)
        self._add(self.attack_alphabot)
        self._add(self.attack_elite)
        self._add(self.attack_cylindroid, _cylindroids(places))
        self._add(self.zap, _SEATS)
        self._add(self.produce, _numbered(4))
        self._add(self.activate, _numbered(3))
        self._add(self.arm, _only(places, T.VAULT, T.ENTRY))
        self._add(self.disarm, _only(places, T.VAULT, T.ENTRY))
        self._add(self.open_box, _only(places, T.CONSOLE, T.HATCH))
        self._add(self.work_hatch)
        self._add(self.deliver, SHIP_IDS)
        self._add(self.deliver_alphabot)
        self._add(self.ai_card)
        self._add(self.steer, HEADING_IDS)
        self._add(self.repair)
        self._add(self.draw_at_server, ACTION_IDS)

    def _add(self, action: _ActionT, target_ids: list[str] | None = None) -> _ActionT:
        """Number an action for each target that has an id, or once if it names nothing."""
        names = [action.verb] if target_ids is None else [one and f"{action.verb} {one}" for one in target_ids]
        for target, name in enumerate(names):
            if name and name not in self._numbers:
                self._numbers[name] = len(self.names)
                self.names.append(name)
                self.families.append(action.family)
                self._targets.append(target)
            action.numbers.append(self._numbers.get(name, NO_NUMBER))
        return action
