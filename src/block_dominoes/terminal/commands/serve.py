"""`serve`: the table in the browser."""

import io
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import DominoesError
from ...core.files import read_text
from ...core.phrases import listed
from ..options import Data, ForgetKeys
from ..output import discard, note

if TYPE_CHECKING:
    from ...server.settings import Settings

_SEED_VARIABLE = "BLOCK_DOMINOES_TEST_SEED"
_PASSPHRASE_VARIABLE = "BLOCK_DOMINOES_PASSPHRASE"
_SECONDS_FOR_THREADS = 0.5
_NO_BROWSER = "No browser could be opened: open the address above in one."


def serve(
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="Left out: 8642, or the next free port.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network join.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    data: Data = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Offer a bot of your own too: module:Name, or file.py:Name. It can be repeated.",
        ),
    ] = None,
    public_host: Annotated[
        str | None, typer.Option(metavar="NAME", help="The host name that a reverse proxy serves it under.")
    ] = None,
    passphrase: Annotated[
        str | None,
        typer.Option(
            metavar="WORDS",
            envvar=_PASSPHRASE_VARIABLE,
            help="Only those who know it may start anything or use the engine. Invited guests need none.",
        ),
    ] = None,
    passphrase_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Read the passphrase from this file.")
    ] = None,
    is_open: Annotated[
        bool, typer.Option("--open", help="With --public-host: let anybody use it, with no passphrase.")
    ] = False,
    log_requests: Annotated[
        bool, typer.Option("--log-requests", help="Log a line for each request.")
    ] = False,
    forget_keys: ForgetKeys = False,
    warm_up: Annotated[bool, typer.Option(hidden=True)] = True,
) -> None:
    """Open the table in your browser, alone or with friends."""
    from ...server.process import network, running
    from ...server.settings import Settings, public_origin
    from ...store import access
    from ...store.database import Database, data_folder
    from ...store.server_lock import leave_address, sole_server
    from ...tables.secrets import new_secret

    origin = None if public_host is None else public_origin(public_host)
    passphrase = _passphrase(passphrase, passphrase_file, is_open=is_open, is_public=origin is not None)
    own_bots = _own_bots(bot or [])
    folder, seed = data_folder(data), os.environ.get(_SEED_VARIABLE, "")
    # Output that is not a terminal may be a service's log, which others read and which is kept for years.
    is_watched, opens_browser = (
        sys.stdout is not None and sys.stdout.isatty(),
        not no_browser and _has_display(),
    )
    key = new_secret()
    with ExitStack() as stack:
        stack.enter_context(sole_server(folder))
        database = stack.enter_context(Database.open(folder, is_sole_server=True))
        listener = stack.enter_context(network.listen(port, lan=lan))
        addresses = (network.lan_addresses() or ["127.0.0.1"]) if lan else []
        settings = Settings(
            port=listener.getsockname()[1],
            lan_address=addresses[0] if addresses else None,
            public_origin=origin,
            passphrase=passphrase,
            own_bots=own_bots,
            warm_up=warm_up,
            seed=int(seed) if seed.isdecimal() else None,
        )
        if forget_keys:
            access.forget_keys(database)
        if is_watched or opens_browser:
            access.add_owner_key(database, key)
        leave_address(folder, settings.base_url)
        running.start_log(requests=log_requests)

        def greet() -> None:
            _tell(_addresses(settings, key if is_watched else None, addresses[1:]))
            if own_bots:
                note(f"To play {listed(own_bots, 'or')}, choose it as the opponent in a new game.")
            if settings.seed is not None:
                note(f"Warning: {_SEED_VARIABLE} is set, so every match gets the same deals.")
            note(f"Matches are kept in {folder}. Press Ctrl-C to stop.")
            if opens_browser:
                url = f"{settings.local_url}/#owner={key}"
                threading.Thread(target=_open_browser, args=(url,), daemon=True).start()
            elif not no_browser:
                note(_NO_BROWSER)

        running.run(database, settings, listener, greet)
    _leave_threads_behind()


def _own_bots(names: list[str]) -> dict[str, str]:
    """Each is loaded now, so that a fault shows here and not at a table. Installed bots are on offer."""
    from ...bots.own_files import without_folders
    from ...bots.registry import load

    offered: dict[str, str] = {}
    for name in names:
        load(name)
        if ":" in name and offered.setdefault(without_folders(name), name) != name:
            raise DominoesError(
                f"two bots would both be called {without_folders(name)}: rename a file or a class"
            )
    return offered


def _passphrase(words: str | None, file: Path | None, *, is_open: bool, is_public: bool) -> str | None:
    from ...server.passphrase import check_new_passphrase

    if file is not None:
        if words is not None:
            raise DominoesError(
                f"give --passphrase-file, or --passphrase or {_PASSPHRASE_VARIABLE}, not both"
            )
        words = read_text(file)
    if words is not None and is_open:
        raise DominoesError("a server with a passphrase is not open: leave out --open, or the passphrase")
    if words is None and is_public and not is_open:
        raise DominoesError(
            "anybody who finds this server could use it: give it a --passphrase, or say that it is --open"
        )
    return None if words is None else check_new_passphrase(words)


def _addresses(settings: "Settings", key: str | None, other_addresses: list[str]) -> Iterator[str]:
    secret = "" if key is None else f"/#owner={key}"
    yield f"Your table: {settings.local_url}{secret}"
    if settings.public_origin is not None:
        yield f"From elsewhere: {settings.public_origin}{secret}"
    if key is None:
        yield "For an address that holds the key to your matches, run `block-dominoes owner-link`."
    else:
        yield "That address holds the key to your matches, so keep it to yourself."
    if settings.loopback_only:
        if settings.lan_address is not None:
            yield "This computer seems to be on no network, so no other device can reach it yet."
        return
    yield f"For friends: {settings.base_url}/"
    if settings.lan_address is not None:
        yield _qr_code(f"{settings.base_url}/")
        for address in other_addresses:
            yield f"If that does not work, try http://{address}:{settings.port}/"
    yield "That opens the home page. To play together, choose Play with friends and share the invite."


def _qr_code(url: str) -> str:
    """In half blocks or, where the output has no such characters, in spaces of two colours."""
    import segno

    picture, encoding = io.StringIO(), getattr(sys.stdout, "encoding", None) or "ascii"
    has_blocks = b"?" not in "▀▄█".encode(encoding, "replace")
    segno.make_qr(url).terminal(picture, compact=has_blocks, border=2)
    return picture.getvalue().removesuffix("\n")


def _tell(lines: Iterable[str]) -> None:
    """A service's output may be closed, or have no reader, and the server runs all the same."""
    try:
        print("\n".join(lines), flush=True)
    except OSError:
        discard(sys.stdout)


def _has_display() -> bool:
    """Without one, Python would start a text browser in this terminal, on top of the server."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))


def _open_browser(url: str) -> None:
    import webbrowser

    with suppress(webbrowser.Error, OSError):
        if webbrowser.open(url):
            return
    note(_NO_BROWSER)


def _leave_threads_behind() -> None:
    """A search or a compilation cannot be interrupted, and nothing that it makes is needed any more."""
    others = [thread for thread in threading.enumerate() if thread is not threading.current_thread()]
    for thread in others:
        thread.join(_SECONDS_FOR_THREADS / len(others))
    if any(thread.is_alive() for thread in others):
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(0)
