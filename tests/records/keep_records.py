"""Makes this version's kept records and editions, which every later version must open.

Run `python -m tests.records.keep_records` for each release and each new game. It rewrites nothing.
"""

import shutil
from pathlib import Path

import odyssey
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.registry import game_ids
from odyssey.records.recording import Recorder, write_record

FOLDER = Path(__file__).parents[1] / "fixtures" / "records"
EDITIONS = FOLDER.with_name("editions")
UNFINISHED_STEPS = 60


def main():
    folder, editions = FOLDER / odyssey.__version__, EDITIONS / odyssey.__version__
    folder.mkdir(parents=True, exist_ok=True)
    editions.mkdir(parents=True, exist_ok=True)
    for game_id in game_ids():
        if (editions / f"{game_id}.toml").exists():
            continue
        game = odyssey.load(game_id, players=3)
        shutil.copy(game.folder() / "edition.toml", editions / f"{game_id}.toml")
        whole, begun = Recorder(game.new_state(1)), Recorder(game.new_state(1))
        play_out(whole.state, seat_bots(game, ["steady"] * 3, 1), whole)
        for step in whole.steps[:UNFINISHED_STEPS]:
            if "talk" in step:
                begun.say(step["seat"], step["talk"])
            else:
                begun.apply(step["seat"], game.parse_action(step["action"]))
        write_record(whole.record(["bot:steady"] * 3), folder / f"{game_id}-finished.json")
        write_record(begun.record(["human", "bot:steady", "bot:steady"]), folder / f"{game_id}-unfinished.json")


if __name__ == "__main__":
    main()
