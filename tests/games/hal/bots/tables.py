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


def talk_it_over(play, bot, seats, seed=0):
    """What the bots in these seats say, as (seat, line), when each is given the floor."""
    before = len(play.state.events(None))
    converse(play.state, {seat: odyssey.bot(bot, play.game, seed) for seat in seats}, seats)
    return [(event["seat"], event["text"]) for event in play.state.events(None)[before:]]


def lines_of(play, seat):
    return [event["text"] for event in play.state.events(None) if event["type"] == "talk" and event["seat"] == seat]
