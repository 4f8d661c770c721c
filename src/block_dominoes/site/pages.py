"""The server's page as files: each screen in each language, and the scripts and styles that they share."""

import json

from .. import bots
from ..core.language import ENGLISH, speaking
from ..languages.catalogues import catalogue_files, language_for
from ..server import pages
from ..server.info.views import info
from ..server.settings import Settings
from .archives import Files

OWN = pages.STATIC / "site"
LANGUAGES = (ENGLISH.code, *catalogue_files())
SCREENS = {**pages.screens(), "lost": pages.LOST, "waiting": OWN / "waiting.html"}

Piece = tuple[str, int, str]
"""Its path, its size, and its digest as a browser checks it."""

_ONLY_FOR_THE_BUILD = (".html", "service-worker.js", "register.js", "manifest.json")


def release_files() -> Files:
    """What goes in a release's own folder, which no other release shares."""
    paths = {it.relative_to(pages.STATIC.parent).as_posix(): it for it in pages.STATIC.rglob("*.*")}
    paths["page/ui/host.js"] = paths.pop("page/site/host.js")
    files = {name: it.read_bytes() for name, it in paths.items() if not name.endswith(_ONLY_FOR_THE_BUILD)}
    for code in LANGUAGES:
        with speaking(language_for(code)):
            for name, file in SCREENS.items():
                html = pages.page(file, OWN / "head.html")
                files[f"{code}/{name or 'home'}.html"] = html.replace('"/static/', '"../page/').encode()
            about = info(bots.LADDER, Settings(is_site=True), "ready", is_owner=True)
            files[f"{code}/info.json"] = json.dumps(about).encode()
    return files


def manifests(release: str) -> Files:
    """They stay at one address, by which a phone knows an installed app from one release to the next."""
    files = {}
    for code in LANGUAGES:
        with speaking(language_for(code)):
            manifest = {**json.loads(pages.manifest()), "start_url": ".", "scope": "."}
        del manifest["id"]  # so that it is the folder's address, and two copies on a host are two apps
        text = json.dumps(manifest).replace('"/static/', f'"{release}/page/')
        files[f"manifest-{code}.json"] = text.encode()
    return files


def shell(release: str, archives: dict[str, list[list[Piece]]]) -> bytes:
    """`index.html`. `archives` has the pieces of each."""
    contents = {"languages": LANGUAGES, "screens": list(pages.screens()), "archives": archives}
    html = (OWN / "shell.html").read_text(encoding="utf-8").replace('"/static/', f'"{release}/page/')
    return html.replace("</script>", f"{json.dumps(contents)}</script>", 1).encode()
