"""Letting bots loose on a scene. Each decision gets a new bot, as at the server."""

import odyssey
from odyssey.bots.conversation import converse

SIMULATIONS = 150


def chosen(play, bot, seed=0):
    seat = play.to_act[0]
    return play.game.action_name(odyssey.bot(bot, play.game, seed, SIMULATIONS).choose(play.state.observe(seat)))


def play_turn(play, bot):
    """The names of the actions, whoever takes them, until the turn is over."""
    names, turns = [], play.state.turns
    while play.to_act and play.state.turns == turns:
        names.append(chosen(play, bot))
        play.do(names[-1])
    return names


def short(claim):
    """Such as "@1 will give 1 logic-7"."""
    words = [claim["kind"], *(claim[key] for key in ("action", "system", "card", "space", "run") if key in claim)]
    return " ".join(map(str, [f"@{claim['to']}", *words] if "to" in claim else words))


def lines_said(play, bot, seats, seed=0):
    """The talk events of the bots in these seats, banter aside, when each is given the floor."""
    before = len(play.state.events(None))
    converse(play.state, {seat: odyssey.bot(bot, play.game, seed) for seat in seats}, seats)
    return [event for event in play.state.events(None)[before:] if not event.get("banter")]


def talk_it_over(play, bot, seats, seed=0):
    """What they claim, as (seat, claim in short)."""
    return [(line["seat"], short(claim)) for line in lines_said(play, bot, seats, seed) for claim in line["claims"]]


def claims_of(play, seat):
    lines = [event for event in play.state.events(None) if event["type"] == "talk" and event["seat"] == seat]
    return [short(claim) for line in lines for claim in line["claims"]]
