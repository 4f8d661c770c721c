"""Schemathesis on our own OpenAPI document: whatever is sent, the answer is never a 500."""

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from tests.server.clients import create, finish_round, seat_all
from tests.server.running import Server

EXAMPLES = 12


def real_tables(client, owner):
    """Random ids would get no further than a 404, so most requests go to these, with their tokens."""
    finished = create(client, headers=owner, rules={"target": 1000})
    finish_round(finished)
    return [finished, seat_all(client, headers=owner)[0], create(client, ["human"] * 3, owner, lobby=True)]


@pytest.mark.slow
def test_no_request_gets_a_500(tmp_path):
    with (
        Server(tmp_path, seed=7) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=120) as client,
    ):
        owner = {"X-Owner-Key": server.owner_key}
        schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
        operations = [found.ok() for found in schema.get_all_operations()]
        statuses, tables = set(), real_tables(client, owner)
        for operation in sorted(operations, key=lambda operation: operation.method.upper() == "DELETE"):
            cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

            @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
            @given(cases, st.sampled_from([*tables, None]))
            def send(case, table):
                headers = dict(owner)
                if table is not None and case.path.startswith("/api/tables/{id}"):
                    case.path_parameters = {**(case.path_parameters or {}), "id": table.id}
                    headers |= table.headers
                reply = case.call(base_url=server.url, headers=headers, timeout=300)
                statuses.add(reply.status_code)
                case.validate_response(reply, checks=[not_a_server_error])

            send()
    assert len(operations) > 25
    assert statuses >= {200, 401, 404, 409, 422}
    assert "Traceback" not in server.output
