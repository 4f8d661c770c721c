"""`/openapi.json` describes every reply in full, and the tests' client notices one that differs."""

import json
import re

import pytest

from block_dominoes.core.rules import HOUSE_RULES
from block_dominoes.server.tables.live import broadcast
from tests.server.clients import create, ok, open_client


@pytest.fixture(scope="module")
def document(tmp_path_factory):
    with open_client(tmp_path_factory.mktemp("document")) as client:
        return ok(client.get("/openapi.json"))


def replies(document):
    for path, item in document["paths"].items():
        for method, operation in item.items():
            for status, reply in operation["responses"].items():
                if status != "204":
                    yield f"{method} {path} {status}", reply["content"]["application/json"]["schema"]


def vague_parts(schema, models, place):
    """The places at which a schema lets anything through, and does not say in words what comes."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        yield from vague_parts(models[name], models, name)
        return
    rest = schema.get("additionalProperties", True)
    if schema.get("type") == "object" and rest is True:
        if "properties" not in schema and "description" not in schema:
            yield place
    elif not schema.keys() & {"type", "anyOf"}:
        yield place
    for name, part in schema.get("properties", {}).items():
        yield from vague_parts(part, models, f"{place}.{name}")
    for part in (rest, schema.get("items"), *schema.get("anyOf", ()), *schema.get("prefixItems", ())):
        if isinstance(part, dict):
            yield from vague_parts(part, models, place)


def test_every_route_has_a_model(document):
    found = dict(replies(document))
    assert len(found) > 100
    assert [place for place, schema in found.items() if "$ref" not in schema] == []


def test_no_model_has_an_undescribed_free_form_part(document):
    models = document["components"]["schemas"]
    assert {
        part for place, schema in replies(document) for part in vague_parts(schema, models, place)
    } == set()
    loose = {"type": "object", "properties": {"a": {"type": "object"}, "b": {"type": "array", "items": {}}}}
    assert list(vague_parts(loose, models, "it")) == ["it.a", "it.b"]


def test_no_reply_forbids_a_new_key_and_every_request_does(document):
    models = document["components"]["schemas"]
    operations = [operation for item in document["paths"].values() for operation in item.values()]
    asked = json.dumps([operation.get("requestBody") for operation in operations])
    requests = {"Entry", *re.findall(r'schemas/(\w+)"', asked)}
    assert {name for name, model in models.items() if model.get("additionalProperties") is False} == requests
    assert not [name for name in models if "__" in name]


def test_a_key_keeps_its_words_where_it_is_inherited(document):
    keys = document["components"]["schemas"]["SeatState"]["properties"]
    assert keys["round_bonus"]["description"] == "The premio for winning this round."


def test_each_route_names_the_secrets_that_it_takes(document):
    def secrets(path, method):
        return [name for way in document["paths"][path][method].get("security", ()) for name in way]

    assert secrets("/api/tables/{id}/moves", "post") == ["token"]
    assert secrets("/api/sheets/{id}", "get") == ["token", "ownerKey", "playerKey"]
    assert secrets("/api/tables", "get") == ["ownerKey"]
    assert secrets("/api/info", "get") == []


def test_only_the_first_twelve_rules_are_always_sent(document):
    model = document["components"]["schemas"]["RuleValues"]
    assert list(model["properties"]) == list(HOUSE_RULES)
    assert model["required"] == list(HOUSE_RULES)[:12]


@pytest.mark.parametrize("change", [{"surprise": 1}, {"version": "1"}, {"history": None}])
def test_the_client_notices_a_reply_that_differs_from_its_type(tmp_path, monkeypatch, change):
    true_state = broadcast.move_part
    monkeypatch.setattr(broadcast, "move_part", lambda *given: true_state(*given) | change)
    with (
        open_client(tmp_path) as client,
        pytest.raises(AssertionError, match="differs from its declared type"),
    ):
        create(client).state()


def test_pages_and_their_files_are_compressed_and_replies_are_not(tmp_path):
    with open_client(tmp_path) as client:
        for path in ("/", "/t/1", "/static/table/session.js"):
            assert client.get(path).headers["content-encoding"] == "gzip"
            assert "content-encoding" not in client.get(path, headers={"Accept-Encoding": "identity"}).headers
        assert "content-encoding" not in create(client).get().headers
