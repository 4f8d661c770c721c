"""What one running server holds for all its features."""

from collections.abc import Callable
from typing import TypeVar, cast

from .. import bots
from ..core.errors import UnknownBot, quoted, suggestion
from ..core.language import mark
from ..store.charges import Room
from ..store.database import Database
from ..tables.table import DEFAULT_BOT, HUMAN
from .engine_loader import EngineLoader
from .jobs import Jobs
from .limits import Allowance, Places
from .passphrase import Passphrase
from .settings import Settings
from .workers import Workers

T = TypeVar("T")


class Services:
    def __init__(self, database: Database, settings: Settings, workers: Workers) -> None:
        limits = settings.limits
        self.database = database
        self.settings = settings
        self.workers = workers
        self.room = Room(
            limits.stored_tables, limits.stored_sheets, limits.stored_devices, limits.stored_bytes
        )
        self.bots = (*bots.names(), *settings.own_bots)
        self.default_bot = DEFAULT_BOT if DEFAULT_BOT in self.bots else bots.LADDER[-1]
        self.requests = Allowance(
            limits,
            limits.requests_at_once,
            limits.requests_a_second,
            mark("too many requests from your address: wait a moment, and try again"),
        )
        self.new_tables = Allowance(
            limits,
            limits.tables_at_once,
            limits.tables_a_second,
            mark("too many new tables from your address: wait a moment, and try again"),
        )
        self.edits = Allowance(
            limits,
            limits.edits_at_once,
            limits.edits_a_second,
            mark("too many edits from your address: wait a moment, and try again"),
        )
        self.messages = Allowance(
            limits,
            limits.messages_at_once,
            1 / limits.seconds_a_message,
            mark("you are talking too fast: wait a moment"),
        )
        self.passphrase = None if settings.passphrase is None else Passphrase(settings.passphrase, limits)
        self.large_uploads = Places(
            limits.large_uploads,
            lambda _: limits.large_uploads_an_address,
            mark("this server has {limit} large uploads under way, which is its limit"),
            mark("too many large uploads under way from your address"),
        )
        self.sockets = Places(
            limits.sockets,
            lambda at: limits.sockets_an_address * limits.factor(at),
            mark("this server has {limit} live connections, which is its limit"),
            mark("too many live connections from your address"),
        )
        self.engine = EngineLoader(workers)
        self.jobs = Jobs(limits, self.engine, workers)
        self.on_stop: list[Callable[[], object]] = []  # so that the requests still open can be answered
        self.on_close: list[Callable[[], object]] = [self.jobs.close]
        self._parts: dict[object, object] = {}
        if settings.warm_up:
            self.engine.start()

    def part(self, make: Callable[["Services"], T]) -> T:
        """A feature's own state: one for each server, made on first use."""
        if make not in self._parts:
            self._parts[make] = make(self)
        return cast(T, self._parts[make])

    def check_bot(self, name: str | None) -> str:
        """Only a bot that is on offer will do: any other `module:Name` would import what a client chose."""
        if name is not None and name not in self.bots:
            hint = suggestion(name, [*self.bots, HUMAN])
            raise UnknownBot(f"there is no bot {quoted(name)}{hint}: choose from {', '.join(self.bots)}")
        return name or self.default_bot

    def check_player(self, name: str) -> str:
        return name if name == HUMAN else self.check_bot(name)

    def stop(self) -> None:
        for action in self.on_stop:
            action()

    def close(self) -> None:
        for action in (*self.on_stop, *self.on_close):
            action()
