"""The crew's chance of winning from a world: the fitted network, over the facts of `features`."""

from math import exp

from odyssey.bots.search.network import Network


def crews_chance(network: Network, facts: list[int]) -> float:
    return 1.0 / (1.0 + exp(-network.output_for_facts(facts)))
