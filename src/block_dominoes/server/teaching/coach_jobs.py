"""How a route has the coach work: off the event loop, in the fair queue, once the engine is ready."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from fastapi import Request

from ..service import Services

T = TypeVar("T")


class _OnFirstUse:
    """Stands for a module that loads the engine. Its jobs run off the event loop, and so does the import."""

    def __init__(self, module: str) -> None:
        self._module = f".{module}"

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *arguments: getattr(import_module(self._module, __package__), name)(*arguments)


if TYPE_CHECKING:
    from . import coaching as coaching
    from . import course as course
    from . import practising as practising
    from . import studying as studying
else:
    coaching, course, practising, studying = map(
        _OnFirstUse, ("coaching", "course", "practising", "studying")
    )


async def study(request: Request, service: Services, job: Callable[..., T], *arguments: Any) -> T:
    await service.engine_for(request)
    return await service.heavy(request, job, *arguments)
