"""What a game tells the search about one decision: its sampler, its policy and its evaluation."""

from mypy_extensions import mypyc_attr

from odyssey.bots.search.race import Stakes
from odyssey.core.rng import Rng
from odyssey.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Guide:
    """Made from one seat's observation and nothing else. With only `sample` filled in, playouts are random.

    An *option* is a legal action, or a plan of the game's own, numbered from `game.num_actions` up.
    """

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.exploration = 1.0
        """In a tree, how far an option's prior counts against its results. Lower it where results differ little."""
        self.is_settled = False
        """Whether the option with the best prior is so plainly right that only hints need a search."""
        self.plain_action = -1
        """The answer to a settled decision, where the guide knows it without sampling a world."""
        self.stakes: Stakes | None = None
        """With these, the first decision's options race on the same worlds."""
        self.plans_ahead = True
        """Whether the seat's later decisions are searched too, in a tree. Otherwise `policy` makes them."""
        self.quotes_odds = False
        """Whether a person will be told the chances. Otherwise a guide may reckon them roughly."""
        self.is_unhurried = False
        """Whether there is time for a slower and better evaluation."""
        self.effort = 1.0
        """The share of the expert's thinking that this decision deserves. At 0 the highest prior is taken."""

    def sample(self, rng: Rng) -> State:
        """A new world that agrees with all that the seat has seen, with `recording` off and `world_rng` set."""
        raise NotImplementedError

    def prepare(self, world: State) -> None:
        """Simplify a sampled world, before it is played out."""

    def options(self, world: State) -> list[int]:
        """The seat's options worth searching here, by what the seat would know. Empty leaves it to `policy`."""
        return world.choices(self.seat)

    def priors(self, world: State, options: list[int]) -> list[float]:
        """How promising each option looks before any search. They add up to 1."""
        return [1.0 / len(options)] * len(options)

    def take(self, world: State, option: int, rng: Rng) -> None:
        """Carry out an option for the seat: any legal action, or the start or the whole of a plan."""
        world.play(self.seat, option)

    def action_for(self, option: int) -> int:
        """The action that begins one of the first decision's options."""
        return option

    def policy(self, world: State, seat: int, rng: Rng) -> int:
        """A likely action for any seat, by what that seat would know in this world."""
        return rng.choice(world.choices(seat))

    def play_on(self, world: State, seat: int, rng: Rng) -> None:
        """Make a decision that is outside the tree."""
        world.play(seat, self.policy(world, seat, rng))

    def stops(self, world: State, decisions: int) -> bool:
        """Whether to end a playout here, after so many decisions, and evaluate it."""
        return world.turns >= world.game.turn_limit

    def chances(self, world: State) -> list[float]:
        """Each seat's chance of winning, where a playout has ended or was stopped."""
        result = world.result()
        if result is None:
            return [1.0 / world.players] * world.players
        return [1.0 if seat in result.winners else 0.0 for seat in range(world.players)]

    def reason(self, option: int) -> str:
        """One line for a person on what one of the first decision's options is good for."""
        return ""
