"""Holding a reply to what the OpenAPI document says of its route, and to no key more."""

from copy import deepcopy
from functools import cache

import jsonschema_rs
from starlette.routing import compile_path

_document = {}  # every application has the same, so it is made once


def check_reply(app, reply):
    request, status = reply.request, str(reply.status_code)
    if not request.url.path.startswith("/api/"):
        return
    if not _document:
        _document.update(deepcopy(app.openapi()))
        for schema in _document["components"]["schemas"].values():
            schema["additionalProperties"] = False
    method = request.method.lower()
    path = next((path for path, pattern in _routes(method) if pattern.match(request.url.path)), None)
    if path is None or status == "204":
        return
    reply.read()
    media_type = reply.headers["content-type"].partition(";")[0]
    validator = _validator(path, method, status, media_type)
    value = reply.json() if media_type == "application/json" else reply.text
    faults = [(error.instance_path, error.message[-300:]) for error in validator.iter_errors(value)]
    assert not faults, f"{method} {path} {status} differs from its declared type: {faults[:3]}"


@cache
def _routes(method):
    return [(path, compile_path(path)[0]) for path, item in _document["paths"].items() if method in item]


@cache
def _validator(path, method, status, media_type):
    responses = _document["paths"][path][method]["responses"]
    declared = responses.get(status) or responses[f"{status[0]}XX"]
    schema = {**declared["content"][media_type]["schema"], "components": _document["components"]}
    return jsonschema_rs.Draft202012Validator(schema)
