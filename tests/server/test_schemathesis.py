"""Requests made up from the OpenAPI schema get no 5xx, and every answer fits the schema."""

from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.server.clients import GAMES, Party, create, ok
from tests.server.serving import ServerThread

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def holders(server):
    """Tokens of each kind, at tables in each state, so that requests get past the door."""
    found = []
    for game in GAMES:
        lobby = Party(server, ok(server.http.post("/api/lobbies", json={"game": game}), 201))
        playing, over = create(server, game), create(server, game)
        over.abandon()
        found += [playing.actor(), lobby.host, lobby.host.join(), playing.host, over.seats[0], playing.holder("wrong")]
    return found


@pytest.mark.parametrize("examples", [3, pytest.param(20, marks=pytest.mark.long)])
def test_no_request_gets_a_5xx(tmp_path, examples):
    with ServerThread(tmp_path / "tables.db") as server:
        schema = schemathesis.openapi.from_dict(ok(server.http.get("/openapi.json")))
        operations = [result.ok() for result in schema.get_all_operations()]
        assert len(operations) > 25
        for operation in operations:
            tokens = holders(server) if "{id}" in operation.path else [None]
            for mode in schemathesis.GenerationMode:
                fuzz(server, operation.as_strategy(generation_mode=mode), tokens, examples)


def fuzz(server, cases, tokens, examples):
    @settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.sampled_from(GAMES), st.permutations(range(len(tokens))))
    def send(case, game, order):
        if isinstance(case.body, dict) and isinstance(case.body.get("game"), str):
            case.body["game"] = game
        for holder in [tokens[place] for place in order[:3]]:
            headers = {}
            if holder is not None:
                case.path_parameters["id"] = holder.id
                headers["Authorization"] = f"Bearer {holder.token}"
            case.call_and_validate(base_url=server.url, headers=headers, checks=CHECKS, timeout=90)

    with suppress(Unsatisfiable):  # A route with no input has no wrong input.
        send()
