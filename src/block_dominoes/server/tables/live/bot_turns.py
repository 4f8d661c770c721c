"""The bots' thinking, off the event loop.

A client's tables have one bot thinking at a time, and the threads take jobs in the order that they came. So
however many tables one client has, another waits for one of their moves at most.
"""

import asyncio

from ....core.moves import Move
from ....tables import turns
from ....tables.table import Table
from ...jobs import Turns
from ...services import Services

_WITHOUT_ENGINE = ("random", "heavy", "counter")


class BotTurns:
    def __init__(self, services: Services) -> None:
        self._services, self._turns = services, Turns()

    async def move(self, table: Table, client: str) -> Move:
        moves, threads = table.match.round.legal_moves, self._services.jobs.simple_bots
        if len(moves) == 1:
            return moves[0]
        name = turns.bot_to_play(table) or ""
        if name not in _WITHOUT_ENGINE:
            await self._services.engine.start().wait()
            threads = self._services.jobs.searching
        async with self._turns.turn((client, threads)):
            source = self._services.settings.own_bots.get(name)
            return await asyncio.get_running_loop().run_in_executor(threads, turns.bot_move, table, source)
