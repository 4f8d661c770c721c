"""The dependency of the routes that are the host's alone."""

from typing import Annotated

from fastapi import Depends

from .tables.access import Seated, Sitter


async def take_up_hosting(me: Sitter) -> None:
    """A host who asks for something is not away, even with no socket, and so has the powers back."""
    await me.change(me.live.attendance.welcome)
    me.require_host()


async def _host(me: Seated) -> Sitter:
    await take_up_hosting(me)
    return me


Host = Annotated[Sitter, Depends(_host)]
