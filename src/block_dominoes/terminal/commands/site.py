"""`site`: the whole product as static files, for any file host."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from ..output import note


def site(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty one, or an earlier site.")],
    cache: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Where to keep what is fetched and compiled.")
    ] = None,
) -> None:
    """Build a site that needs no server and works offline. The first build needs the network."""
    from ...extras import needs_extra
    from ...site.build import build

    with needs_extra("site"):
        for tool in ("deno", "pip", "ziglang"):
            import_module(tool)
    size = build(folder, cache, lambda step: note(f"{step}…"))
    note(f"Wrote the site to {folder} ({size / 2**20:.1f} MB). Put that folder on any HTTPS file host.")
