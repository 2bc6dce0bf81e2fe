"""A hint goes by what has been said, and reminds the player of it."""

import pytest

from odyssey.bots.advice import hints
from tests.games.hal.scenes import logic, member, scene


def hinted(*lines, **more):
    crew = member("phone-a", *logic(6), "repair-gravity"), member("memory", *logic(4, 5)), member("core", "open")
    play = scene("crew", *crew, **more)
    for seat, line in lines:
        play.state.say(seat, line)
    return {hint["name"]: hint["reason"] for hint in hints(play.game, play.state.observe(1), 0, 30)}


def test_a_teammates_claim_is_a_reason_to_bring_a_card():
    assert "give Poole" not in hinted().get("move memory", "")
    assert "give Poole Logic 6" in hinted((2, "I have 4 and 5"))["move memory"]


@pytest.mark.parametrize(
    ("said", "reminder"),
    [
        ((1, "I'll fix gravity"), "you said that you would"),
        ((2, "Dave, can you fix gravity?"), "Poole asked for that"),
        ((2, "Dave, don't go to gravity"), "Poole asked you not to"),
        ((2, "I'm heading to gravity"), "Poole has promised to go there"),
    ],
)
def test_a_hint_recalls_a_promise_or_a_request(said, reminder):
    assert ";" not in hinted(malfunctions={"gravity": 4})["move gravity"]
    assert hinted(said, malfunctions={"gravity": 4})["move gravity"].endswith(f"; {reminder}.")
