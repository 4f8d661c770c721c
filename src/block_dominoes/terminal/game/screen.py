"""The terminal itself: whatever its width, colours and character set, and whether or not a person types."""

import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module

from rich.cells import cell_len
from rich.text import Text

from ...core.checks import is_printable
from ...drawing.text import ASCII
from ..output import STAND_INS, make_console

_STAND_INS = {**ASCII, **STAND_INS}
_MAX_TYPED = 1000
_RULE_WIDTH = 79
_GAP = 3
_SECONDS_A_TURN = 0.6


class Screen:
    def __init__(self) -> None:
        self.console = make_console()
        self.is_interactive = sys.stdin is not None and sys.stdin.isatty()
        self._stand_ins = {
            code: plain for code, plain in _STAND_INS.items() if not _can_write(code, self.console.encoding)
        }

    @property
    def width(self) -> int:
        """The columns to fill. The last one stays empty, because some terminals wrap when it is written."""
        return max(self.console.width, 20) - 1

    def say(self, text: str | Text = "", style: str = "") -> None:
        """Print a line of prose, wrapped at spaces."""
        line = Text(text, style=style) if isinstance(text, str) else text
        self.draw(self._fitted(line).wrap(self.console, self.width))

    def draw(self, lines: Iterable[Text]) -> None:
        """Print lines exactly as they are."""
        fitted = [self._fitted(line) for line in lines]
        for line in fitted:
            line.rstrip()
        self.console.print(Text("\n").join(fitted), soft_wrap=True)

    def heading(self, title: str) -> None:
        rest = min(self.width, _RULE_WIDTH) - cell_len(title) - 4
        self.say()
        self.say(Text.assemble(("── ", "dim"), (title, "bold"), (f" {'─' * rest}", "dim")))

    def flow(self, items: Iterable[Text]) -> None:
        """Print items side by side, starting a new line where the next would not fit whole."""
        lines = [Text()]
        for item in items:
            if lines[-1] and lines[-1].cell_len + _GAP + item.cell_len > self.width:
                lines.append(Text())
            lines[-1] += Text(" " * _GAP) + item if lines[-1] else item
        self.draw(lines)

    def table(self, rows: Sequence[Sequence[str | Text]], align: str) -> None:
        """Print columns, aligned `<` or `>` as `align` says. The last is always `<`, and wraps."""
        cells = [[self._fitted(Text.assemble(cell)) for cell in row] for row in rows]
        widths = [max(cell.cell_len for cell in column) for column in zip(*cells, strict=True)]
        widths[0] = min(widths[0], self.width // 2)  # a long name is cut short, to leave room for the rest
        indent = sum(width + 2 for width in widths[:-1] if width)
        lines = []
        for *leading, last in cells:
            line = Text()
            for cell, width, side in zip(leading, widths, align, strict=False):
                cell.truncate(width, overflow="crop" if self._stand_ins else "ellipsis")
                cell.align("left" if side == "<" else "right", width)
                line += cell + "  " if width else ""
            first, *more = last.wrap(self.console, max(self.width - indent, 12))
            lines += [line + first, *(Text(" " * indent) + part for part in more)]
        self.draw(lines)

    def ask(self, prompt: str) -> str:
        """One typed line. Raises `EOFError` when the input ends."""
        prompt = prompt.translate(self._stand_ins)
        if self.is_interactive:
            with suppress(ImportError):
                import_module("readline")  # gives `input` the arrow keys, where the system has it
            return input(prompt).strip()
        print(prompt, end="", flush=True)
        typed = _read_piped_line()
        # Nothing echoes piped input, and the transcript would not make sense without it.
        print("".join(filter(is_printable, typed))[:40])
        return typed

    def pause(self, since: float) -> None:
        """Let a person follow the turns: each takes the same time from `since`, by `time.monotonic`."""
        if self.is_interactive and self.console.is_terminal:
            time.sleep(max(0.0, since + _SECONDS_A_TURN - time.monotonic()))

    def _fitted(self, text: Text) -> Text:
        if not self._stand_ins:
            return text
        pieces = text.divide(sorted({edge for span in text.spans for edge in (span.start, span.end)}))
        fitted = Text(style=text.style)
        for piece in pieces:
            plain = piece.plain.translate(self._stand_ins)
            fitted.append(plain, piece.spans[-1].style if piece.spans else None)
        return fitted


def _can_write(code: int, encoding: str) -> bool:
    return bool(chr(code).encode(encoding, "ignore").decode(encoding))


def _read_piped_line() -> str:
    line = part = sys.stdin.readline(_MAX_TYPED) if sys.stdin else ""
    if not line:
        raise EOFError
    while len(part) == _MAX_TYPED and not part.endswith("\n"):
        part = sys.stdin.readline(_MAX_TYPED)
    return line.strip()
