"""Prints which engine runs and a digest of whole games, for comparing one Python process with another."""

import hashlib
import json
import sys

import odyssey
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.build import is_compiled
from odyssey.core.registry import game_class


def digest(game_id, random_games):
    total = hashlib.sha256()
    for players in game_class(game_id).player_counts:
        game = odyssey.load(game_id, players=players)
        tables = [["random"] * players] * random_games
        if players == game.default_players:
            tables.append((["steady", "easy", "steady"] * players)[:players])
        for seed, names in enumerate(tables):
            state = game.new_state(seed)
            if seed == 0:
                seen = state.observe(state.to_act()[0])
                total.update(str(odyssey.bot("expert", game, simulations=12).choose(seen)).encode())
            play_out(state, seat_bots(game, names, seed))
            total.update(json.dumps([state.position(), [state.events(seat) for seat in range(players)]]).encode())
    return total.hexdigest()


if __name__ == "__main__":
    print(json.dumps({"compiled": is_compiled(), "digest": digest(sys.argv[1], int(sys.argv[2]))}))
