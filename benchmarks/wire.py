"""A lean HTTP client for loopback. A general one would take more of the machine than the server does."""

import asyncio
import json
import re
from typing import Any

Json = dict[str, Any]

NO_REPLY = (OSError, asyncio.IncompleteReadError)

_LENGTH = re.compile(rb"content-length: (\d+)")
_SECONDS_FOR_A_REPLY = 60


class Wire:
    """One connection that is kept alive, and is made again after it breaks."""

    def __init__(self, port: int, language: str = "en") -> None:
        self.port, self.language = port, language
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: Json | None = None, token: str = "") -> tuple[int, Json]:
        """POST the body or, without one, GET. Raises one of `NO_REPLY` if the server is gone."""
        data = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} /api{path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Authorization: Bearer {token or 'none'}\r\nAccept-Language: {self.language}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
        )
        try:
            async with asyncio.timeout(_SECONDS_FOR_A_REPLY):
                if self._streams is not None and self._streams[0].at_eof():
                    self.close()
                self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
                reader, writer = self._streams
                writer.write(head.encode() + data)
                reply = await reader.readuntil(b"\r\n\r\n")
                length = _LENGTH.search(reply)
                if not reply.startswith(b"HTTP/") or length is None:
                    raise ConnectionError("that was not the server's reply")
                return int(reply[9:12]), json.loads(await reader.readexactly(int(length[1])))
        except NO_REPLY:
            self.close()
            raise

    async def get(self, path: str, body: Json | None = None, token: str = "") -> Json:
        """Like `ask`, for a request that must succeed."""
        status, reply = await self.ask(path, body, token)
        if status >= 300:
            raise RuntimeError(f"{path} gave {status}: {reply}")
        return reply

    async def new_table(self, seats: list[str], rules: Json) -> tuple[str, list[str]]:
        """A table with all its people seated: its path, and their tokens."""
        made = await self.get("/tables", {"seats": seats, "rules": rules})
        path, tokens = f"/tables/{made['id']}", [made["token"]]
        for _ in range(seats.count("human") - 1):
            tokens.append((await self.get(f"{path}/join", {"invite": made["invite"]}))["token"])
        return path, tokens

    def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()
            self._streams = None
