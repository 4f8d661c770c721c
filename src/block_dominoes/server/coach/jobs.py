"""How a route has the coach work: off the event loop, in the fair queue, once the engine is ready."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from fastapi import Request

from ..services import Services

T = TypeVar("T")


class _OnFirstUse:
    """Stands for a module that loads the engine. Its jobs run off the event loop, and so does the import."""

    def __init__(self, module: str) -> None:
        self._module = f".{module}"

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *arguments: getattr(import_module(self._module, __package__), name)(*arguments)


if TYPE_CHECKING:
    from ..analysis import study_views as studying
    from ..practice import course_views as course
    from ..practice import views as practising
    from . import views as coaching
else:
    coaching, course, practising, studying = map(
        _OnFirstUse, ("views", ".practice.course_views", ".practice.views", ".analysis.study_views")
    )


async def study(request: Request, service: Services, job: Callable[..., T], *arguments: Any) -> T:
    await service.engine_for(request)
    return await service.heavy(request, job, *arguments)
