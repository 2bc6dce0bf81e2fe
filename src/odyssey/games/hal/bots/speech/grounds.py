"""Explaining the last thing that one said: an advice, a refusal, a promise or a plan."""

from typing import Final

from odyssey.core.game import game_of
from odyssey.games.hal.bots.knowledge.meanings import object_of, restated, run_in, verb_of
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.tasks import Task, task_for
from odyssey.games.hal.bots.speech import asides
from odyssey.games.hal.bots.speech.plans import objection_to_run
from odyssey.games.hal.bots.speech.remarks import Remark
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.schema.claims import Claim
from odyssey.games.hal.schema.ids import SYSTEM_IDS
from odyssey.games.hal.talk.part import talk_of

_EXPLAINABLE: Final = ("wont", "dont", "do", "will", "plan", "need", "meet")
"""The most in need of a reason first."""


def grounds(outlook: Outlook) -> Remark:
    """Empty if the seat's last line calls for no reason, or it has moved since."""
    claims = [claim for claim in outlook.memory.dialogue.last_said if claim["kind"] in _EXPLAINABLE]
    if not claims:
        return Remark()
    return Remark([], [_ground_for(outlook, min(claims, key=lambda claim: _EXPLAINABLE.index(claim["kind"])))])


def _ground_for(outlook: Outlook, claim: Claim) -> str:
    table, kind = outlook.table, claim["kind"]
    if kind == "wont":
        obstacle = task_for(outlook.ahead(), restated(claim, "will"))
        return asides.OTHER_WORK if isinstance(obstacle, Task) else asides.OBSTACLES.get(obstacle, asides.NOT_ALLOWED)
    if kind == "dont":
        objection = (
            objection_to_run(outlook, {"kind": "plan", "run": run_in(claim) + 1}) if run_in(claim) != NONE else None
        )
        return objection.asides[0] if objection else asides.NO_GAIN
    if "system" in claim:
        system, name = SYSTEM_IDS.index(claim["system"]), talk_of(game_of(table)).names.system(claim["system"])
        return asides.STATE_OF.format(
            system=name, count=table.malfunctions[system], limit=table.rules.thresholds[system]
        )
    if kind == "will" and "to" in claim and (verb_of(claim) != "disconnect" or not object_of(claim)):
        return asides.WILLING
    return asides.GOOD_FOR.get(verb_of(claim) or kind, asides.BETTER_IDEA)
