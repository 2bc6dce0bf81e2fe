"""Moves and talk."""

from odyssey.core.errors import IllegalAction
from odyssey.core.events import Event
from odyssey.core.json_types import Json
from odyssey.core.text import TALK_LIMIT, clean_line
from odyssey.records.recording import action_step, notice_step, talk_step
from odyssey.server.refusals import Refusal, conflict
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.journal import reveals_in_public
from odyssey.server.tables.table import Table


def is_public(step: Json) -> bool:
    return any("public" in event for event in step["events"])


def answer(draft: Draft, seat: int, decision: int, action: str) -> bool:
    """A person's move. False if it was made already."""
    earlier = draft.table.journal.answered[seat].get(decision)
    if earlier is not None and earlier.lower() == " ".join(action.lower().split()):
        return False
    draft.playing()
    if draft.seats[seat].decision != decision:
        raise conflict("stale-decision", "That is not the decision that your seat faces now.")
    if draft.seats[seat].bot is not None:
        raise conflict("bot-is-playing", "A bot is playing your seat.")
    make_move(draft, seat, draft.game.parse_action(action), by_person=True)
    return True


def make_move(draft: Draft, seat: int, action: int, by_person: bool) -> None:
    before = draft.playing()
    state = before.clone()
    step = action_step(state, seat, action, draft.table.position)
    if not by_person and draft.seats[seat].has_stand_in:
        step["stand_in"] = True
    forced = by_person and len(before.legal_actions(seat)) == 1 and bool((before.decision(seat) or {}).get("forced"))
    draft.entries.append(
        {
            "step": step,
            "decision": draft.seats[seat].decision,
            "person": by_person,
            "forced": forced,
            "waiting": before.to_act(),
        }
    )
    draft.anchored = reveals_in_public(step)
    if by_person and not forced:
        seen = sum("public" in event or seat in event.get("witnesses", ()) for event in step["events"])
        mark_looked(draft, seat, draft.table.journal.count(seat) + seen)
    draft.move_to(state, acted=[seat], in_public=is_public(step))
    if draft.document.status == "playing" and draft.table.journal.is_at_its_end():
        draft.abandon("The game was abandoned, since it is as long as a table can hold.")


def mark_looked(draft: Draft, number: int, events: int) -> None:
    seat = draft.seats[number]
    seat.looked, seat.looked_at = max(seat.looked, events), draft.now


def talk_refusal(table: Table, seat: int) -> IllegalAction | Refusal | None:
    if table.state is None:
        return conflict("no-talk", "There is no game under way to talk about.")
    if table.document.status == "finished":
        return None
    if table.document.seats[seat].resigned:
        return conflict("resigned", "You have resigned, and may talk again when the game is over.")
    return table.state.talk_refusal(seat)


def reading(table: Table, seat: int, text: str) -> Json:
    """How a line would be read now. Only what is public bears on it."""
    if table.state is None:
        return {}
    line = clean_line(text, "Talk", TALK_LIMIT)
    return table.state.understanding(seat, line, names=_players(table), heard=table.journal.latest)


def _players(table: Table) -> list[str | None]:
    return [seat.name for seat in table.document.seats]


def say(draft: Draft, seat: int, text: str, line_id: str | None = None, claims: object = None) -> None:
    """`claims` are those that the speaker kept. With None, all that the line is read as are kept."""
    table = draft.table
    if line_id is not None and (seat, line_id) in table.journal.said:
        return
    refusal = talk_refusal(table, seat)
    if refusal is not None:
        raise refusal
    assert table.state is not None
    state = table.state.clone()
    if table.document.status == "finished" and state.result() is None:
        # The table ended the game, and the rules do not know: they might still forbid talk.
        draft.entries.append({"step": _talk_outside_the_rules(seat, text)})
    else:
        kept = reading(table, seat, text).get("claims") if claims is None else claims
        draft.entries.append({"step": talk_step(state, seat, text, kept, _players(table))})
    draft.entries[-1]["said"] = line_id


def say_as_bot(draft: Draft, seat: int, text: str) -> None:
    now = draft.table.state
    # A bot may have a last word on a game that was played to its end.
    state = (now if now is not None and now.result() is not None else draft.playing()).clone()
    step = talk_step(state, seat, text, state.understanding(seat, text, heard=draft.table.journal.latest).get("claims"))
    draft.entries.append({"step": step | {"stand_in": True} if draft.seats[seat].has_stand_in else step})


def _talk_outside_the_rules(seat: int, text: str) -> Json:
    return notice_step(Event("talk", {"seat": seat, "text": clean_line(text, "Talk", TALK_LIMIT)}))
