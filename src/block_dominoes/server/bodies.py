"""The shapes of requests that several routes share."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ..core.checks import check_new_name
from ..core.presets import PRESETS
from ..core.rules import Rules, preset_values, rules_from_dict


class Body(BaseModel):
    """A request. Nothing is converted and nothing is ignored, so a mistake never passes silently."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


Name = Annotated[str, AfterValidator(check_new_name)]
Secret = Annotated[str, Field(max_length=200)]
RetryKey = Annotated[str | None, Field(min_length=1, max_length=200)]
Limit = Annotated[int, Query(ge=1, le=500)]
Wait = Annotated[bool, Query(description="Whether the reply waits for bots' turns and forced passes.")]


class RulesBody(Body):
    rules: dict[str, Any] = Field(default_factory=dict, examples=[{"target": 50}])
    preset: str = Field("standard", examples=list(PRESETS))

    def chosen_rules(self, **defaults: Any) -> Rules:
        return rules_from_dict({**defaults, **preset_values(self.preset), **self.rules})


async def _raw_body(request: Request) -> bytes:
    return await request.body()


Upload = Annotated[bytes, Depends(_raw_body)]

UPLOAD_MARK = "x-upload"
UPLOAD: dict[str, Any] = {
    UPLOAD_MARK: True,
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    },
}
"""The `openapi_extra` of a route whose body is a user's file, and so may be as large as a file."""
