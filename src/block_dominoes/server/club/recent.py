"""The states that were last worked out. After each change, every phone in a hall asks for the same one."""

import time
from functools import lru_cache

from ...core.language import Language, current_language
from ...store.events import load_event
from ..services import Services
from .access import Holder
from .views import EventState, SharedState, for_holder, shared_state

_KEPT = 16
_SECONDS = 10  # an event that is deleted and made again under the same id counts its versions afresh


class RecentStates:
    def __init__(self, services: Services) -> None:
        @lru_cache(maxsize=_KEPT)
        def shared(id: str, sitting: int | None, *_: int | Language) -> tuple[SharedState, float | None]:
            kept = load_event(services.database, id)
            return shared_state(kept, sitting), kept.ends

        self._shared = shared

    def state_for(self, holder: Holder, sitting: int | None) -> EventState:
        when = (holder.version, int(time.monotonic() // _SECONDS), current_language())
        return for_holder(holder, *self._shared(holder.id, sitting, *when))
