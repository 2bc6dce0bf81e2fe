"""Writes the client's types from the server's schemas and each game's `schema/facts.py`.

Run it as `python -m scripts.write_client_types`, or as `npm run types` in web/.
"""

import importlib
import json
import subprocess
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from odyssey.server.app import describe_api

ROOT = Path(__file__).parents[1]
WEB = ROOT / "web"


class _ShapesAlone(GenerateJsonSchema):
    """Leaves out titles and docstrings, so that rewording one does not outdate the client."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def typed_dict_schema(self, schema: Any) -> JsonSchemaValue:
        shape = super().typed_dict_schema(schema)
        return {key: value for key, value in shape.items() if key not in ("title", "description")}


def _document(game: str) -> dict[str, Any]:
    """A game's facts, as an OpenAPI document with no routes."""
    facts = importlib.import_module(f"odyssey.games.{game}.schema.facts")
    roots, shapes = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(getattr(facts, name))) for name in facts.__all__],
        ref_template="#/components/schemas/{model}",
        schema_generator=_ShapesAlone,
    )
    schemas = {name: root for (name, _), root in roots.items()} | shapes["$defs"]
    return {"openapi": "3.1.0", "info": {"title": game, "version": ""}, "components": {"schemas": schemas}}


def client_types() -> dict[Path, str]:
    """Each generated file, and what it should hold."""
    api = {"source": "the server's schemas", "document": describe_api().openapi()}
    jobs: dict[Path, object] = {WEB / "src/api/schema.d.ts": api}
    for facts in sorted(ROOT.glob("src/odyssey/games/*/schema/facts.py")):
        game = facts.parents[1].name
        job = {"source": facts.relative_to(ROOT).as_posix(), "document": _document(game), "rootTypes": True}
        jobs[WEB / "src/games" / game.replace("_", "-") / "facts.d.ts"] = job
    command = ["node", "scripts/api-types.mjs"]
    made = subprocess.run(
        command, input=json.dumps([*jobs.values()]).encode(), cwd=WEB, stdout=subprocess.PIPE, check=True
    )
    return dict(zip(jobs, json.loads(made.stdout), strict=True))


if __name__ == "__main__":
    for path, text in client_types().items():
        path.write_text(text, encoding="utf-8")
