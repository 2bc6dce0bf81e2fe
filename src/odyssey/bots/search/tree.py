"""Information-set Monte Carlo tree search from one seat.

The tree holds only that seat's own decisions, keyed by its own options, so no choice in it depends on a hidden card.
Other seats play by the guide's policy. Every simulation draws a new world, except that the options of a race share one
for each heat.
"""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from odyssey.bots.search.guide import Guide
from odyssey.bots.search.race import Race
from odyssey.core.rng import Rng
from odyssey.core.state import State

NODE_LIMIT: Final = 400_000
"""The tree stops growing here, which bounds its memory however long it searches."""


@final
class Node:
    """An option, reached by the seat's options before it."""

    def __init__(self) -> None:
        self.visits = 0
        self.total = 0.0
        self.available = 0
        """How often this option could have been taken: it may not be legal in every world."""
        self.children: dict[int, Node] = {}


@final
class Verdict:
    """What the search found for one of the first decision's options."""

    def __init__(self, option: int, action: int, prior: float, players: int) -> None:
        self.option = option
        self.action = action
        self.prior = prior
        self.node = Node()
        self.totals = [0.0] * players

    @property
    def visits(self) -> int:
        return self.node.visits

    @property
    def chance(self) -> float:
        return self.node.total / max(1, self.node.visits)

    @property
    def chances(self) -> list[float]:
        return [total / max(1, self.node.visits) for total in self.totals]


@final
class Search:
    def __init__(self, guide: Guide, rng: Rng, patience: float = 1.0) -> None:
        self.guide = guide
        self.rng = rng
        self._patience = patience
        self.simulations = 0
        self.decisions = 0
        self._total = 0.0
        self._nodes = 0
        world = guide.sample(rng)
        self._players = world.players
        options = guide.options(world) or [guide.policy(world, guide.seat, rng)]
        priors = guide.priors(world, options) if len(options) > 1 else [1.0]
        self.verdicts = [
            Verdict(option, guide.action_for(option), priors[place], world.players)
            for place, option in enumerate(options)
        ]
        self._race = self._new_race()

    def _new_race(self) -> Race | None:
        stakes = self.guide.stakes
        return None if stakes is None else Race([verdict.prior for verdict in self.verdicts], stakes, self._patience)

    def is_decided(self) -> bool:
        """Whether more search would change nothing."""
        if self._race is None or self.guide.quotes_odds:
            return False
        return len({self.verdicts[place].action for place in self._race.running}) == 1

    def run(self, simulations: int) -> None:
        last = self.simulations + simulations
        while self.simulations < last and not self.is_decided():
            if self._race is None:
                self._simulate(self._most_urgent(), self._world())
            else:
                self._run_heat(self._race)

    def run_on(self, verdict: Verdict, simulations: int) -> None:
        """Spend simulations on one option, to measure it whether or not it is promising. A race runs them all."""
        for _ in range(simulations):
            if self._race is None:
                self._simulate(verdict, self._world())
            else:
                self._run_heat(self._race)

    def _world(self) -> State:
        world = self.guide.sample(self.rng)
        self.guide.prepare(world)
        return world

    def _run_heat(self, race: Race) -> None:
        world, seed = self._world(), self.rng.next_seed()
        results: list[float] = []
        for place in race.running:
            same = world.clone()
            same.world_rng = Rng(seed)
            results.append(self._simulate(self.verdicts[place], same))
        race.record(results)
        if not self.guide.quotes_odds:
            race.drop_the_beaten()

    def verdict_for(self, action: int) -> Verdict:
        """The best option that begins with a legal action, added to the search if the guide had left it out."""
        for verdict in self.ranked():
            if verdict.action == action:
                return verdict
        self.verdicts.append(Verdict(action, action, 0.0, self._players))
        if self._race is not None:
            assert self.simulations == 0, "nothing joins a race that has begun"
            self._race = self._new_race()
        return self.verdicts[-1]

    def ranked(self) -> list[Verdict]:
        """Best first. In a tree, visits are a steadier measure than a mean, which a few lucky worlds can raise."""
        if self._race is not None:
            return [self.verdicts[place] for place in self._race.order()]
        return sorted(self.verdicts, key=lambda verdict: (-verdict.visits, -verdict.chance, -verdict.prior))

    def _most_urgent(self) -> Verdict:
        untried = self._total / self.simulations if self.simulations else 0.5
        best = self.verdicts[0]
        best_urgency = -1.0
        for verdict in self.verdicts:
            verdict.node.available += 1
            urgency = self._urgency(verdict.node, verdict.prior, untried)
            if urgency > best_urgency:
                best, best_urgency = verdict, urgency
        return best

    def _urgency(self, node: Node, prior: float, untried: float) -> float:
        # The parent's mean counts as one visit, so that a single unlucky world does not bury an option.
        mean = (node.total + untried) / (node.visits + 1)
        return mean + self.guide.exploration * prior * sqrt(node.available) / (node.visits + 1)

    def _simulate(self, verdict: Verdict, world: State) -> float:
        guide, rng = self.guide, self.rng
        guide.take(world, verdict.option, rng)
        path = [verdict.node]
        decisions = 1
        while True:
            seat = world.actor()
            if seat < 0 or guide.stops(world, decisions):
                break
            if seat != guide.seat or not guide.plans_ahead or path[-1].visits == 0 or not self._descend(world, path):
                guide.play_on(world, seat, rng)
            decisions += 1
        chances = guide.chances(world)
        own = chances[guide.seat]
        for node in path:
            node.visits += 1
            node.total += own
        for seat in range(self._players):
            verdict.totals[seat] += chances[seat]
        self._total += own
        self.simulations += 1
        self.decisions += decisions
        return own

    def _descend(self, world: State, path: list[Node]) -> bool:
        """Take the seat's most urgent option and add it to the path. False leaves the decision to the policy."""
        guide = self.guide
        options = guide.options(world)
        if len(options) == 1:
            guide.take(world, options[0], self.rng)
            return True
        if not options or self._nodes >= NODE_LIMIT:
            return False
        parent = path[-1]
        untried = parent.total / parent.visits
        priors = guide.priors(world, options)
        best = options[0]
        best_urgency = -1.0
        for place, option in enumerate(options):
            child = parent.children.get(option)
            if child is None:
                child = parent.children[option] = Node()
                self._nodes += 1
            child.available += 1
            urgency = self._urgency(child, priors[place], untried)
            if urgency > best_urgency:
                best, best_urgency = option, urgency
        guide.take(world, best, self.rng)
        path.append(parent.children[best])
        return True
