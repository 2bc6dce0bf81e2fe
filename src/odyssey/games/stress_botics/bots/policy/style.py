"""The weights behind a bot's judgement. Unless it is called a share, each is in points."""

from typing import final


@final
class Style:
    """As made, `steady`'s. It is the expert's baseline, and the expert's evaluation is fitted to its play.

    The numbers were found by self-play.
    """

    def __init__(self) -> None:
        # Choosing a delivery window
        self.pace = 1.88
        """Actions that it expects to take in a round."""
        self.stride = 1.14
        """Moves that it could make in a round, if it had to."""
        self.action = 0.96
        """What an action would earn if spent on something else."""
        self.spill = 1.65
        """What an action adds to a load once the best vault has given all that the ship takes."""
        self.patience = 0.26
        """The cost of each round of waiting."""
        self.later = 0.5
        """The share of a second window's worth that counts in choosing the first."""
        self.rivalry = 0.38
        """How far it believes that rivals will take the demands for which they have cargo."""
        self.spite = 1.04
        """What a point lost by all its rivals is worth to it."""
        self.marker = 0.32
        """The share of the secondary objective that it expects to lose with the markers."""

        # Resources, as multiples of the points that they would score
        self.first_cargo = 1.24
        self.second_cargo = 1.15
        self.other_cargo = 0.31
        self.secondary = 0.63
        # and in themselves
        self.cube = 0.77
        self.trinket = 0.36

        # Its board
        self.shield = 0.63
        """Beyond what a shield scores."""
        self.last_shields = 0.36
        """More for each shield below five."""
        self.battery = 0.96
        self.needed_battery = 5.63
        """One of those that a delivery must show."""
        self.third_card = 1.16
        """More for the battery that allows a third card."""
        self.fast = 0.66
        """More for the battery that raises its speed."""
        self.tight_stress = 0.97
        """More for each stress, near the limit of its window."""
        self.captive = 1.94
        self.boost = 1.08
        """What it asks of a boost before it spends the battery in its slot."""
        self.slot_move = 1.78
        self.slot_mine = 2.55
        self.slot_connect = 1.04
        self.slot_delivery = 2.75
        """What a battery is worth in the boost slot, for each use."""

        # Cards in hand
        self.move_card = 2.07
        self.mine_card = 1.44
        self.connect_card = 1.13
        self.interact_card = 0.61
        self.boosted_card = 2.03
        """How many regular cards a pre-boosted one is worth."""
        self.spare_card = 0.48
        """The share of its worth that a card keeps for each other of its kind in hand."""

        # Where to stand
        self.horizon = 0.55
        """The share of its next three actions' yield that it credits to standing by a vault."""
        self.travel = 1.59
        """The cost of each Move still to be made."""
        self.far_travel = 0.45
        """The share of that cost that counts on the way to a window that is three or more rounds off."""
        self.late = 0.24
        """The share of a window's worth that each Move beyond one a round puts at risk."""
        self.draw = 1.19
        """For each card that it will draw next round."""
        self.console = 3.45
        self.workshop = 2.33
        """How many times it expects to use a production vault."""
        self.repeat = 0.76
        """The share that a second Mine card earns in the same place."""

        self.standing: dict[str, float] = {
            "speed": 0.49,
            "program": 0.82,
            "hand-limit": 0.15,
            "draw": 1.12,
            "armour": 0.27,
            "yield": 1.42,
            "stress-limit": 0.03,
            "arrival-stress": 0.18,
            "keep-stress": 0.24,
            "force-damage": 0.05,
            "boost-to-attack": 0.34,
            "hazard-tank": 0.23,
        }
        """For each round that is left: a step the better way of one of the rules' numbers, or a waived condition."""
        self.gadget = 0.21
        """How often in a round it expects to activate an item."""


def styled(weights: dict[str, float]) -> Style:
    """`steady`'s style, but for these weights."""
    style = Style()
    for name, weight in weights.items():
        setattr(style, name, float(weight))
    return style


def easy_style() -> Style:
    """It thinks of one delivery at a time, and takes no notice of its rivals."""
    style = Style()
    style.later = 0.0
    style.second_cargo = 0.0
    style.rivalry = 0.0
    style.spite = 0.0
    return style
