"""Plug-in bots, sound and faulty, which the arena's tests install."""

import os
import time
from pathlib import Path


class First:
    def __init__(self, game, seed):
        self.game = game

    def choose(self, observation):
        assert [event["n"] for event in observation.events] == list(range(1, len(observation.events) + 1))
        return observation.legal_actions[0]

    def talk(self, observation):
        return None


class Noisy(First):
    def choose(self, observation):
        print("thinking aloud")
        return super().choose(observation)


class Raises(First):
    def choose(self, observation):
        raise RuntimeError("lost \x1b[31mmy way")


class Exits(First):
    def choose(self, observation):
        os._exit(3)


class Stalls(First):
    def choose(self, observation):
        Path("stalled.pid").write_text(str(os.getpid()))
        time.sleep(600)


class Illegal(First):
    def choose(self, observation):
        return next(action for action in range(self.game.num_actions) if action not in observation.legal_actions)


class Names(First):
    def choose(self, observation):
        return self.game.action_name(super().choose(observation))


class Babbles(First):
    def talk(self, observation):
        return "la" * 10_000
