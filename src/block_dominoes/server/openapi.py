"""`/openapi.json`: FastAPI's account of the requests, with each route's secrets and reply added."""

import ast
import inspect
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from types import GenericAlias
from typing import Any, get_args, get_origin, get_type_hints

from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import TypedDictSchema
from typing_extensions import is_typeddict

from .. import __version__
from .credentials import SCHEMES, Secrets
from .failures import Failure
from .routing import Encoded

_FAILURES = {"4XX": "Refused", "500": "A fault in the server", "503": "The store cannot be used just now"}


def document_for(routes: Sequence[APIRoute]) -> dict[str, Any]:
    document = get_openapi(title="Block Dominoes", version=__version__, routes=routes)
    routes = [route for route in routes if route.include_in_schema]
    hints = [get_type_hints(route.endpoint, include_extras=True) for route in routes]
    replies = (get_args(it)[0] if get_origin(it := each["return"]) is Encoded else it for each in hints)
    together: Any = GenericAlias(tuple, (Failure, *replies))  # so that a shared part is worked out once
    every = TypeAdapter(together).json_schema(
        ref_template="#/components/schemas/{model}", schema_generator=_WithDocstrings
    )
    failure, *schemas = every["prefixItems"]
    for route, hint, schema in zip(routes, hints, schemas, strict=True):
        (operation,) = (document["paths"][route.path_format][it.lower()] for it in route.methods or ())
        responses = operation["responses"]
        responses.pop("422", None)
        for status, response in responses.items():
            if status != "204":
                response.setdefault("content", {})["application/json"] = {"schema": schema}
        for status, words in _FAILURES.items():
            refused = {"description": words, "content": {"application/json": {"schema": failure}}}
            responses.setdefault(status, refused)
        for mark in (mark for it in hint.values() for mark in get_args(it) if isinstance(mark, Secrets)):
            operation.setdefault("security", [{name: []} for name in mark.any_of])
    requests = {
        name: it for name, it in document["components"]["schemas"].items() if "Validation" not in name
    }
    document["components"] = {"schemas": {**requests, **every["$defs"]}, "securitySchemes": SCHEMES}
    return document


class _WithDocstrings(GenerateJsonSchema):
    """Pydantic's own option for a key's docstring loses those that a `TypedDict` inherits."""

    def typed_dict_schema(self, schema: TypedDictSchema) -> JsonSchemaValue:
        found = super().typed_dict_schema(schema)
        for key, words in _docstrings(schema["cls"]).items():
            found["properties"][key]["description"] = words
        return found

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).removesuffix("Dict")


def _docstrings(kind: Any) -> dict[str, str]:
    found = {
        key: it for base in filter(is_typeddict, kind.__orig_bases__) for key, it in _docstrings(base).items()
    }
    with suppress(OSError):  # the type of the rules is made at run time, and has no source
        (definition,) = ast.parse(inspect.getsource(kind)).body
        for key, after in pairwise(getattr(definition, "body", ())):
            if isinstance(key, ast.AnnAssign) and isinstance(after, ast.Expr):
                found[ast.unparse(key.target)] = ast.literal_eval(after.value)
    return found
