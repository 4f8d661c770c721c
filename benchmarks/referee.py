"""The referee's time against a sheet's length: `python -m benchmarks.referee`.

Each kind of sheet is read, judged and put into words at three lengths, in CPU time. A ratio near 1 means
that a round costs the same in the longest sheet as in the shortest. Last, sheets past the limits are refused.
A workbook is opened by a child process, whose time is counted, and whose peak memory is given (on Linux).
"""

import io
import random
import resource
import time
import zipfile
from collections.abc import Callable, Iterable
from functools import partial

import block_dominoes as bd
from block_dominoes.core.limits import MAX_FILE_BYTES, MAX_ROUNDS
from block_dominoes.referee import SheetError, check

LENGTHS = (MAX_ROUNDS // 100, MAX_ROUNDS // 10, MAX_ROUNDS)
REPEATS = 3

_RULES = bd.Rules(target=1000)
_NAMES = ("Ana", "Ben")


def random_rounds(count: int) -> list[bd.Round]:
    rng, rounds = random.Random(1), []
    for seed in range(count):
        round = bd.Round.deal(_RULES, seed)
        while not round.is_over:
            round = round.play(rng.choice(round.legal_moves))
        rounds.append(round)
    return rounds


def _awards(round: bd.Round) -> tuple[int, ...]:
    return round.outcome.changes if round.outcome else ()


def as_log(rounds: list[bd.Round]) -> str:
    """Every turn of every round. A penalty takes each award back, so that the match never ends."""
    lines = [f"Players: {', '.join(_NAMES)}"]
    for number, round in enumerate(rounds, start=1):
        lines.append(f"Round {number}")
        lines += (f"{_NAMES[turn.seat]}: {turn.move}" for turn in round.history)
        for name, hand, award in zip(_NAMES, round.hands, _awards(round), strict=True):
            lines += [f"Left {name}: {', '.join(map(str, hand)) or 'out'}", f"Penalty {name}: {award}"]
    return "\n".join(lines)


def as_grid(rounds: list[bd.Round]) -> str:
    lines = [f"Round,{','.join(_NAMES)}"]
    for number, round in enumerate(rounds, start=1):
        cells = (" ".join(map(str, hand)) or "out" for hand in round.hands)
        lines += [f"{number},{','.join(cells)}", f"Penalty,{','.join(map(str, _awards(round)))}"]
    return "\n".join(lines)


def as_workbook(rows: Iterable[str]) -> bytes:
    """The least of an .ods file, around these rows of XML."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        with archive.open("content.xml", "w") as content:
            content.write(b'<office:spreadsheet><table:table table:name="Scores">')
            content.writelines(row.encode() for row in rows)
            content.write(b"</table:table></office:spreadsheet>")
    return data.getvalue()


def workbook_row(cells: Iterable[str], rows: int = 1, columns: int = 1) -> str:
    start = f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
    inner = "".join(f"{start}<text:p>{cell}</text:p></table:table-cell>" for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{rows}">{inner}</table:table-row>'


def as_grid_workbook(rounds: list[bd.Round]) -> bytes:
    return as_workbook(workbook_row(line.split(",")) for line in as_grid(rounds).split("\n"))


def _cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def seconds(job: Callable[[], object]) -> float:
    """The least CPU time of a few runs."""
    times = []
    for _ in range(REPEATS):
        start = _cpu_time()
        job()
        times.append(_cpu_time() - start)
    return min(times)


def report(sheet: str | bytes) -> str:
    return str(check(sheet))


def refuse(sheet: str | bytes) -> None:
    try:
        check(sheet)
    except SheetError as error:
        if "at most" in str(error) or "limit" in str(error):
            return
        raise
    raise AssertionError("a sheet past the limit was read")


def main() -> None:
    # These come first, since a child's peak memory starts from its parent's.
    for kind, rows in (
        ("200 MB unpacked", (" " * 2**20 for _ in range(200))),
        ("one cell repeated 50 million times", [workbook_row("1", rows=50_000, columns=1000)]),
    ):
        taken = seconds(partial(refuse, as_workbook(rows)))
        own, child = (
            resource.getrusage(who).ru_maxrss // 1024
            for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
        )
        print(f"workbook, {kind}: refused in {taken:.3f} s, peaks {own} MB here and {child} MB in a child")
    rounds = random_rounds(MAX_ROUNDS + 1)
    for kind, write in (("log", as_log), ("grid", as_grid), ("workbook", as_grid_workbook)):
        times = [seconds(partial(report, write(rounds[:length]))) for length in LENGTHS]
        for length, taken in zip(LENGTHS, times, strict=True):
            ratio = (taken / length) / (times[0] / LENGTHS[0])
            print(f"{kind}, {length:,} rounds: {taken:.3f} s, and {ratio:.2f} times the cost a round")
        taken = seconds(partial(refuse, write(rounds)))
        print(
            f"{kind}, {len(rounds):,} rounds: refused in {taken:.3f} s ({taken / times[-1]:.2f} of reading)"
        )
    print(f"one byte past 10 MB: refused in {seconds(partial(refuse, '#' * (MAX_FILE_BYTES + 1))):.6f} s")


if __name__ == "__main__":
    main()
