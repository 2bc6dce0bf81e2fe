from fnmatch import fnmatchcase

import pytest

from odyssey import InvalidInput, load
from odyssey.core.registry import game_class
from odyssey.server.schemas import teach as schemas
from odyssey.teach.coaching import Move, NotTheLesson, moment
from odyssey.teach.lessons import MOST_STEPS, read_script
from tests.server.clients import ok, refused
from tests.teach.samples import LESSONS, right_moves, solution

CREW, DELIVERY = "2001/crew", "stress-botics/first-delivery"


def post(server, name, moves):
    return server.http.post(f"/api/lessons/{name}", json={"moves": [move._asdict() for move in moves]})


def ending(name):
    return moment(LESSONS[name], solution(LESSONS[name]))


def test_every_lesson_is_listed_in_order(server):
    courses = schemas.Courses.model_validate(ok(server.http.get("/api/lessons"))).courses
    assert [f"{course.game}/{lesson.id}" for course in courses for lesson in course.lessons] == list(LESSONS)
    assert [[lesson.id for lesson in course.lessons][:3] for course in courses] == [
        ["crew", "hal", "talk"],
        ["move-and-mine", "boosts-and-tanks", "first-delivery"],
    ]


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_played_to_its_end_from_the_answers_alone(server, name):
    about = schemas.Lesson.model_validate(ok(server.http.get(f"/api/lessons/{name}")))
    moves = []
    for place in range(about.steps):
        now = schemas.Moment.model_validate(ok(post(server, name, moves)))
        assert now.step == place
        assert (now.decision is not None) == (now.coach.wants == "action")
        if now.decision:
            assert not now.decision.forced
            assert now.coach.right[0] in [action.name for action in now.decision.actions]
        moves.append(Move(now.coach.wants, (now.coach.right or [LESSONS[name].script.steps[place].answer or ""])[0]))
    assert now.coach.wants == "next"
    assert "over" in refused(post(server, name, moves), 422, "not-the-lesson")["message"]


@pytest.mark.parametrize("name", LESSONS)
def test_every_right_move_leads_to_the_end_and_every_wrong_one_has_its_own_reason(name):
    lesson = LESSONS[name]
    for place, step in enumerate(lesson.script.steps[:-1]):
        before = solution(lesson)[:place]
        decision = moment(lesson, before)["decision"]
        offered = [action["name"] for action in decision["actions"]] if decision else step.choices
        wrong = [text for text in offered if text not in [*step.do, step.answer]]
        reasons = set()
        for text in wrong:
            with pytest.raises(NotTheLesson) as refusal:
                moment(lesson, [*before, Move(step.kind, text)])
            assert str(refusal.value) in step.wrong.values(), f"step {place} has no reason for {text}"
            reasons.add(str(refusal.value))
        if step.kind != "talk":
            assert reasons == set(step.wrong.values()), f"step {place} has a reason that is never given"
            assert all(any(fnmatchcase(text, pattern) for text in wrong) for pattern in step.wrong)
        for other in right_moves(step)[1:]:
            if decision is None or other.text in offered:
                assert _finishes(lesson, [*before, other]), f"{other.text} at step {place} is a dead end"


def _finishes(lesson, moves):
    for step in lesson.script.steps[len(moves) : -1]:
        legal = right_moves(step)
        if step.do[1:]:
            offered = [action["name"] for action in moment(lesson, moves)["decision"]["actions"]]
            legal = [move for move in legal if move.text in offered]
        moves = [*moves, legal[0]]
    return moment(lesson, moves)["step"] == len(lesson.script.steps) - 1


def test_the_lessons_end_as_the_coach_says():
    assert ending(CREW)["view"]["disconnects"] == 1
    assert ending("2001/hal")["result"]["reason"] == "life-support"
    # Lava and carbon at 2 points each; then six cubes at 2 and three acid at 3.
    for name, points in [("move-and-mine", 4 * 2), ("boosts-and-tanks", 10 * 2)]:
        assert ending(f"stress-botics/{name}")["aids"]["ships"][0]["cargo"]["points"] == points
    for name, points in [("first-delivery", 10 * 2), ("on-your-own", 6 * 2 + 3 * 3)]:
        assert ending(f"stress-botics/{name}")["view"]["bots"][0]["deliveries"][-1]["points"] == points


def test_the_planner_gives_the_answers_to_the_coachs_questions():
    probe_at_a = moment(LESSONS[DELIVERY], [])["aids"]["ships"][0]["letters"][0]
    assert probe_at_a["rounds"]["likely"] == 4
    shuttle_at_b = moment(LESSONS["stress-botics/on-your-own"], [])["aids"]["ships"][1]["letters"][1]
    assert (shuttle_at_b["automatic"]["within_limit"], shuttle_at_b["manual"]["within_limit"]) == (False, True)


def test_the_lessons_of_2001_have_the_real_games_values():
    assert LESSONS[CREW].game.setup()["edition"] == load("2001").setup()["edition"] | {"name": "Lesson edition"}


@pytest.mark.parametrize("game", ["stress-botics"])
def test_the_lessons_edition_stands_alone(game):
    assert "extends" not in (game_class(game).folder() / "lessons/edition.toml").read_text(encoding="utf-8")
    assert {lesson.game.edition.name for lesson in LESSONS.values()} == {"Lesson edition"}


def test_a_wrong_move_gets_the_coachs_reason_or_the_rules(server):
    start = [Move("next")]
    legal = refused(post(server, CREW, [*start, Move("action", "move pod")]), 422, "not-the-lesson")
    assert "Nothing is drawn in the pod" in legal["message"]
    assert refused(post(server, CREW, [*start, Move("action", "move core")]), 422, "illegal-action")["rule"] == "6.2"
    assert "Next" in refused(post(server, CREW, [Move("action", "move phone-a")]), 422, "not-the-lesson")["message"]
    refused(post(server, CREW, [*start, Move("next")]), 422, "not-the-lesson")
    assert ok(post(server, CREW, [*start, Move("action", " MOVE  phone-a")]))["step"] == 2


def test_a_claim_may_be_typed_in_ones_own_words():
    before = solution(LESSONS[CREW])[:4]
    assert moment(LESSONS[CREW], [*before, Move("talk", "I need the 6")])["step"] == 5
    with pytest.raises(NotTheLesson):
        moment(LESSONS[CREW], [*before, Move("talk", "need logic-3")])


def test_the_talk_lesson_takes_other_wordings_and_only_the_claims_that_were_kept():
    lesson = LESSONS["2001/talk"]
    lines = ["got the 4 n 5", "anyone have a 6?", "sure", "can you repair grav, hunter?", "just drew a ten"]
    assert moment(lesson, [Move("next"), *(Move("talk", line) for line in lines)])["step"] == 6
    with pytest.raises(NotTheLesson):
        moment(lesson, [Move("next"), Move("talk", lines[0], [{"kind": "have", "card": "logic-4"}])])


def test_scripted_moves_are_shown_one_by_one_and_keep_their_secrets():
    now = moment(LESSONS[CREW], solution(LESSONS[CREW])[:5])
    glimpses = now["on_the_way"]
    assert [glimpse["view"]["crew"][1]["at"] for glimpse in glimpses] == ["pod-bay"] * 2 + ["phone-a"] * 3
    for view in [now["view"], *(glimpse["view"] for glimpse in glimpses)]:
        assert view["hal"].get("hidden") is None and view["crew"][1].get("hand") is None


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([Move("next")] * (MOST_STEPS + 1), f"at most {MOST_STEPS}"),
        ([Move("jump")], "moves[0].kind"),
        ([Move("next"), Move("action", "fly")], "no action 'fly'"),
        ([Move("talk", "x" * 501)], "at most 500"),
    ],
)
def test_bad_moves_are_refused_with_their_cause(server, moves, words):
    assert words in refused(post(server, CREW, moves), 422)["message"]


@pytest.mark.parametrize("name", ["2001/edition", "2001/nothing", "chess/crew"])
def test_an_unknown_lesson_is_not_found(server, name):
    refused(server.http.get(f"/api/lessons/{name}"), 404)
    refused(post(server, name, []), 404)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ('say = "a"\ndo = ["draw"]\ntalk = ["hi"]', "only one of"),
        ('say = "a"\nchoices = ["b"]\nanswer = "c"', "one of the choices"),
        ('say = "a"\nthen = ["draw"]', r"steps\[1\].then\[0\]"),
        ("say = ", "line 10"),
    ],
)
def test_a_mistake_in_a_lessons_file_is_named(tmp_path, step, words):
    head = 'title = "T"\nsummary = "S"\nminutes = 1\nplayers = 3\nseat = 0\nposition = {}\n'
    path = tmp_path / "1-bad.toml"
    path.write_text(f'{head}[[steps]]\nsay = "a"\n[[steps]]\n{step}\n')
    with pytest.raises(InvalidInput, match=words):
        read_script(path)
