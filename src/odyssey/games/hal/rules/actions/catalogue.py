"""Every action of one ruleset, with its number and its permanent name.

The actions that name a seat come after the rest, one block a seat, so that smaller crews just have fewer. Last come
those for abilities, which only an edition with abilities of its own has.
"""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.ask import Ask
from odyssey.games.hal.rules.actions.cancel import Cancel
from odyssey.games.hal.rules.actions.decline import Decline
from odyssey.games.hal.rules.actions.discard import Discard
from odyssey.games.hal.rules.actions.disconnect import Disconnect
from odyssey.games.hal.rules.actions.draw import Draw
from odyssey.games.hal.rules.actions.end_turn import EndTurn
from odyssey.games.hal.rules.actions.finish import Finish
from odyssey.games.hal.rules.actions.give import Give
from odyssey.games.hal.rules.actions.lose_card import LoseCard
from odyssey.games.hal.rules.actions.move import Move
from odyssey.games.hal.rules.actions.name import Name
from odyssey.games.hal.rules.actions.open_door import Open
from odyssey.games.hal.rules.actions.pass_turn import Pass
from odyssey.games.hal.rules.actions.pick import Pick
from odyssey.games.hal.rules.actions.play import Play
from odyssey.games.hal.rules.actions.recover import Recover, Take
from odyssey.games.hal.rules.actions.repair import Repair, RepairFromAfar, Spend
from odyssey.games.hal.rules.actions.show import Show
from odyssey.games.hal.rules.actions.use import Choose, Use
from odyssey.games.hal.rules.characters.character import Character
from odyssey.games.hal.rules.pieces.cards import LOGIC_COUNT
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import NOBODY
from odyssey.games.hal.schema.ids import CHOICE_IDS, CREW_CARD_IDS, SYSTEM_IDS

NO_NUMBER: Final = -1
_RUN_IDS: Final = [str(number) for number in range(1, LOGIC_COUNT + 1)]


@final
class Catalogue:
    def __init__(self, rules: Ruleset) -> None:
        self.show = Show()
        self.play_shown = Play(False)
        self.play_hidden = Play(True)
        self.pass_turn = Pass()
        self.name = Name()
        self.lose_shown = LoseCard(False)
        self.lose_hidden = LoseCard(True)
        self.move = Move()
        self.repair = Repair()
        self.open = Open()
        self.cancel = Cancel()
        self.recover = Recover()
        self.disconnect = Disconnect()
        self.draw = Draw()
        self.end_turn = EndTurn()
        self.spend = Spend()
        self.finish = Finish()
        self.take = Take()
        self.discard = Discard()
        self.decline = Decline()
        # By the seat that they name. The first of each, for HAL's seat, has no number.
        self.pick: list[Pick] = [Pick(seat) for seat in range(rules.players)]
        self.ask: list[Ask] = [Ask(seat) for seat in range(rules.players)]
        self.give: list[Give] = [Give(seat) for seat in range(rules.players)]

        self.repair_from_afar = RepairFromAfar()
        self.choices: list[Choose] = [Choose(kind) for kind in range(len(CHOICE_IDS))]
        """By `Picks`."""
        self.uses: list[Use] = [use for character in rules.everyone.values() for use in _uses_of(rules, character)]

        self.names: list[str] = []
        """By number."""
        self._actions: list[Action] = []
        self._targets: list[int] = []
        self._number_hals_actions(rules)
        self._number_the_crews_actions(rules)
        for seat in rules.crew_seats:
            self._add(self.pick[seat])
            self._add(self.ask[seat])
            self._add(self.give[seat], CREW_CARD_IDS)
        if not all(character.is_usual for character in rules.everyone.values()):
            self._number_the_abilities_actions(rules)

    def action_of(self, number: i64) -> Action:
        return self._actions[number]

    def target_of(self, number: i64) -> i64:
        return self._targets[number]

    def _number_hals_actions(self, rules: Ruleset) -> None:
        self._add(self.show, rules.hal_card_ids)
        self._add(self.play_shown, rules.hal_card_ids)
        self._add(self.play_hidden, rules.hal_card_ids)
        self._add(self.pass_turn)
        self._add(self.name, CREW_CARD_IDS)
        self._add(self.lose_shown, rules.hal_card_ids)
        self._add(self.lose_hidden, rules.hal_card_ids)

    def _number_the_crews_actions(self, rules: Ruleset) -> None:
        self._add(self.move, rules.ship.space_ids)
        self._add(self.repair)
        self._add(self.open, rules.ship.door_ids)
        self._add(self.cancel, rules.hal_card_ids)
        self._add(self.recover)
        self._add(self.disconnect, _RUN_IDS)
        self._add(self.draw)
        self._add(self.end_turn)
        self._add(self.spend, CREW_CARD_IDS)
        self._add(self.finish)
        self._add(self.take, CREW_CARD_IDS)
        self._add(self.discard, CREW_CARD_IDS)
        self._add(self.decline)

    def _number_the_abilities_actions(self, rules: Ruleset) -> None:
        self._add(self.repair_from_afar, SYSTEM_IDS)
        ship, seats = rules.ship, ["", *map(str, rules.crew_seats)]
        things = [seats, ship.space_ids, ship.door_ids, SYSTEM_IDS, CREW_CARD_IDS, rules.hal_card_ids]
        for choose, ids in zip(self.choices, things, strict=True):
            self._add(choose, ids)
        for use in self.uses:
            self._add(use)

    def _add(self, action: Action, target_ids: list[str] | None = None) -> None:
        """Number an action for each target that has an id, or once if it names nothing."""
        names = [action.verb] if target_ids is None else [one and f"{action.verb} {one}" for one in target_ids]
        for target, name in enumerate(names):
            action.numbers.append(len(self.names) if name else NO_NUMBER)
            if name:
                self.names.append(name)
                self._actions.append(action)
                self._targets.append(target)


def _uses_of(rules: Ruleset, character: Character) -> list[Use]:
    holder = rules.characters.index(character) if character in rules.characters else NOBODY
    offered = [script for script in character.scripts if script.ability.moment or script.ability.asks_first()]
    return [Use(holder, script, option) for script in offered for option in range(len(script.ways))]
