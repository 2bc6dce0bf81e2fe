"""Badly behaved bots, which the tests plug in by entry point."""

import os
import time


class Stalls:
    def __init__(self, game, seed):
        pass

    def talk(self, observation):
        return None

    def choose(self, observation):
        time.sleep(3600)


class Crashes(Stalls):
    def choose(self, observation):
        raise RuntimeError(f"a secret: {observation.view}")


class Exits(Stalls):
    def choose(self, observation):
        os._exit(1)


class Babbles(Stalls):
    def talk(self, observation):
        print("noise on standard output")
        return "x" * 9999

    def choose(self, observation):
        return -1
