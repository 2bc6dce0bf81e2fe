"""The weights behind a bot's judgement. Unless it is called a share, each is in points."""

from typing import final


@final
class Style:
    """As made, `steady`'s. It is the expert's baseline, and the expert's evaluation is fitted to its play."""

    def __init__(self) -> None:
        # Choosing a delivery window
        self.pace = 2.0
        """Actions that it expects to take in a round."""
        self.stride = 1.3
        """Moves that it could make in a round, if it had to."""
        self.action = 1.5
        """What an action would earn if spent on something else."""
        self.spill = 2.0
        """What an action adds to a load once the best vault has given all that the ship takes."""
        self.patience = 0.3
        """The cost of each round of waiting."""
        self.later = 0.8
        """The share of a second window's worth that counts in choosing the first."""
        self.rivalry = 0.8
        """How far it believes that rivals will take the demands for which they have cargo."""
        self.spite = 0.8
        """The share of its rivals' average loss that counts as its own gain."""
        self.marker = 0.5
        """The share of the secondary objective that it expects to lose with the markers."""

        # Resources, as shares of the points that they would score
        self.first_cargo = 1.0
        self.second_cargo = 0.75
        self.other_cargo = 0.25
        self.secondary = 0.55
        # and in themselves
        self.cube = 0.8
        self.trinket = 0.3

        # Its board
        self.shield = 0.4
        """Beyond what a shield scores."""
        self.last_shields = 0.5
        """More for each shield below five."""
        self.battery = 1.5
        self.needed_battery = 4.0
        """One of those that a delivery must show."""
        self.third_card = 1.5
        """More for the battery that allows a third card."""
        self.fast = 0.7
        """More for the battery that raises its speed."""
        self.tight_stress = 0.8
        """More for each stress, near the limit of its window."""
        self.captive = 2.5
        self.boost = 1.0
        """What it asks of a boost before it spends the battery in its slot."""
        self.slot_move = 2.2
        self.slot_mine = 3.0
        self.slot_connect = 1.0
        self.slot_delivery = 3.5
        """What a battery is worth in the boost slot, for each use."""

        # Cards in hand
        self.move_card = 2.5
        self.mine_card = 2.5
        self.connect_card = 1.3
        self.interact_card = 0.6
        self.boosted_card = 1.6
        """How many regular cards a pre-boosted one is worth."""
        self.spare_card = 0.5
        """The share of its worth that a card keeps for each other of its kind in hand."""

        # Where to stand
        self.horizon = 0.55
        """The share of its next three actions' yield that it credits to standing by a vault."""
        self.travel = 2.2
        """The cost of each Move still to be made."""
        self.far_travel = 0.5
        """The share of that cost that counts on the way to a window that is three or more rounds off."""
        self.late = 0.3
        """The share of a window's worth that each Move beyond one a round puts at risk."""
        self.draw = 1.3
        """For each card that it will draw next round."""
        self.console = 5.0
        self.workshop = 1.5
        """How many times it expects to use a production vault."""
        self.repeat = 0.7
        """The share that a second Mine card earns in the same place."""

        self.perks: list[float] = [0.6, 0.7, 0.15, 1.0, 0.25, 1.2, 0.03, 0.2, 0.25, 0.05, 0.3, 0.2]
        """For each round that is left, by perk."""
        self.gadget = 0.2
        """How often in a round it expects to activate an item."""


def easy_style() -> Style:
    """It thinks of one delivery at a time, and takes no notice of its rivals."""
    style = Style()
    style.later = 0.0
    style.second_cargo = 0.0
    style.rivalry = 0.0
    style.spite = 0.0
    return style
