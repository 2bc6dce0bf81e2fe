"""Set positions on the pinned edition, and bots to play them.

Sector 1 is A. The probe takes gas and acid at 2 points, and is on A at step 4, where its stress limit is 10.
"""

import odyssey
from tests.games.stress_botics.scenes import Scene, merged

FUMES = ["gas"] * 7
PROBE_ON_A = {"ships": {"probe": {"step": 4}}}
GONE = {
    "probe": {"step": 9, "demands": 0},
    "shuttle": {"step": 11, "demands": 0},
    "freighter": {"step": 14, "demands": 0},
}


def only(ship, step):
    """The other ships have left."""
    return GONE | {ship: {"step": step}}


def programming(*bots, **table):
    """The draws are over."""
    pending = {"next": 3, "steps": [{"kind": "program", "seat": 0}]}
    return Scene(*bots, **merged({"phase": "programming", "pending": pending}, table))


def play(scene, name="steady", seat=0, until=None, simulations=60):
    """The names of a bot's actions, for as long as the decisions are its own and in this phase."""
    game, state = scene.game, scene.state
    bot = odyssey.bot(name, game, simulations=simulations)
    when = scene.table["round"], scene.table["phase"]
    names = []
    while seat in state.to_act() and (scene.table["round"], scene.table["phase"]) == when and until not in names:
        action = bot.choose(state.observe(seat))
        names.append(game.action_name(action))
        state.apply(seat, action)
    return names
