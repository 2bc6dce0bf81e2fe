"""What has been said that bears on an action, for a hint to add to its reason."""

from odyssey.games.hal.bots.knowledge.meanings import covers, destination_in, restated
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.tasks import claim_for
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.steps import ACTING, HAL
from odyssey.games.hal.schema.claims import Claim
from odyssey.games.hal.schema.ids import CREW_CARD_IDS
from odyssey.games.hal.words.names import card_name


def reminder(outlook: Outlook, number: int) -> str:
    """A clause, or a blank."""
    table, seat, memory = outlook.table, outlook.seat, outlook.memory
    if seat == HAL or table.step != ACTING:
        return ""
    is_a_move = table.actions.action_of(number) is table.actions.move
    space = table.actions.target_of(number) if is_a_move else table.at[seat]
    deed = claim_for(table, number, space)

    def calls_for_it(claim: Claim) -> bool:
        return covers(claim, deed) or (is_a_move and destination_in(claim, table.rules.ship) == space)

    if any(calls_for_it(promise.claim) for promise in memory.intentions.promises_of(seat)):
        return "you said that you would"
    for question in reversed(memory.dialogue.questions):
        claim, asker = question.claim, table.rules.names[question.asker]
        if claim["kind"] == "dont" and covers(claim, deed):
            return f"{asker} asked you not to"
        if claim["kind"] == "do" and calls_for_it(restated(claim, "will")):
            return f"{asker} asked for that"
    return _about_the_space(outlook, space) if is_a_move else ""


def _about_the_space(outlook: Outlook, space: int) -> str:
    table, plan = outlook.table, outlook.cards.plan
    for teammate in table.rules.crew_seats:
        if teammate == outlook.seat:
            continue
        name, wanted = table.rules.names[teammate], plan.holds[teammate] & plan.collects[outlook.seat]
        if wanted and table.at[teammate] == space != POD:
            return f"{name} is there, and claims {card_name(CREW_CARD_IDS[wanted.first()])}"
        if outlook.hearsay.bound_for[teammate] == space != table.at[teammate]:
            return f"{name} promised to go there"
    return ""
