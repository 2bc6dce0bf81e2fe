"""What a bot thinks things are worth. The unit is one card drawn.

These numbers are `steady`, the baseline against which the expert is measured and the house values were tuned.
Changing one changes those figures.
"""

from typing import final


@final
class Style:
    def __init__(self) -> None:
        # The crew: where to go.
        self.patience = 0.55
        """What an errand keeps of its worth for each turn that it takes to get there."""
        self.draw_into_full_hand = 0.5
        self.disconnect = 12.0
        self.last_disconnect = 60.0
        self.give = 5.0
        self.give_last_card = 8.0
        self.give_repair = 1.0
        """Handing a repair card to its specialist."""
        self.await_card = 1.5
        """Standing where a teammate can bring a card."""
        self.meeting = 7.0
        self.recover_margin = 1.0
        """How much better than a Recover a card must be to go and fetch it."""

        # The crew: keeping the ship alive.
        self.life_peril = 30.0
        """The cost of being one malfunction from losing life support."""
        self.life_easing = 0.55
        """What is left of that for each malfunction further away."""
        self.systems_peril = 24.0
        self.systems_easing = 0.6
        self.shown_threat = 0.5
        """How much of a malfunction HAL's shown card counts for."""
        self.termination = 3.0
        self.repair_cost = 0.5
        """What a repair card is worth unspent."""
        self.door = 0.12
        """Opening a door, for each turn that it saves on all the ship's journeys."""
        self.pod_door = 0.5
        """Opening the pod door, as a share of the peril to life support."""
        self.rescue = 8.0
        self.open_cost = 1.0
        self.cancel_lip_read = 9.0
        self.cancel_target = 2.0
        self.cancel_cost = 3.0

        # The crew: which cards to keep.
        self.keep_collected = 8.0
        self.keep_planned = 6.0
        self.keep_logic = 3.0
        self.keep_life_repair = 2.2
        self.keep_repair = 1.0
        self.keep_for_peril = 0.2
        """What each unit of peril adds to a card that could relieve it."""
        self.keep_open = 2.5
        self.keep_cancel = 2.3
        self.keep_recover = 2.8
        self.keep_second_copy = 0.3

        # HAL: what to play.
        self.play_life = 3.0
        self.play_system = 2.0
        self.play_for_peril = 0.3
        """What each unit of peril that a malfunction adds is worth."""
        self.play_termination = 1.5
        self.play_door = 2.4
        self.play_door_for_delay = 0.04
        self.play_ambush = 1.5
        """For each turn that a door adds to a journey that HAL has overheard."""
        self.play_pod_door = 0.3
        self.play_trap = 5.0
        self.play_scan = 0.4
        self.play_scan_for_logic = 3.0
        self.play_target = 0.5
        self.play_target_for_run = 0.6
        self.play_shown = 0.1
        self.play_overkill = 1.0
        """A malfunction on a system that is already terminated."""

        # Finer points, which `steady` does not weigh.
        self.draw_for_missing = 0.0
        """What a draw gains for each card of the planned runs that may be in the deck."""
        self.pod_risk = 0.0
        """Entering the pod while HAL can still close its door."""
        self.second_errand = 0.0
        """How much the next best errand counts beside the best."""
        self.recover_unseen = 0.0
        """The hope of finding a missing card in the discards, for each one that nobody claims."""
        self.play_gravity = 0.0
        self.play_memory = 0.0
        self.hold_back = 0.0
        """Keeping back malfunctions that would only alarm the crew, until there are enough to finish."""
        self.finish = 0.0
        """Playing them once there are."""
        self.quiet_margin = 0.0
        """The margin above which nothing alarms the crew."""


def styled(weights: dict[str, float]) -> Style:
    """`steady`'s weights with some changed, as self-play finds them for the expert."""
    style = Style()
    for name, weight in weights.items():
        setattr(style, name, float(weight))
    return style
