"""A random match, written down in one of the ways that people keep score."""

from dataclasses import dataclass
from xml.sax.saxutils import escape

import block_dominoes as bd
from benchmarks.referee import as_workbook, workbook_row
from block_dominoes.core.explaining import FEATS
from block_dominoes.core.item_words import LABELS
from block_dominoes.core.presets import PRESETS
from tests.referee.workbooks import xlsx
from tests.support import random_match

ENGLISH = {
    "players": [("Ana", "Ben", "Cy", "Di"), ("Mary Jo", "O'Neil", "Zoë", "Pat")],
    "sides": [("Us", "Them"), ("We", "They"), ("Team A", "Team B"), ("Ana & Cy", "Ben & Di")],
    "round": ["Round", "Hand", "#", "Deal", "Rd"],
    "titles": ["Friday at the club", "Christmas 2026", "Table 4, upstairs"],
    "left": "Pips left",
    "scored": "Points won",
    "totals": "Running totals",
    "to": ["Dominoes to {}", "First to {} points", "{}-point match"],
    "games": {"jamaican": "Six love", "dominican": "Dominican dominoes", "cuban": "Cuban rules"},
    "extra": ("Time", "Notes"),
    "keys": ("Players", "Round", "Target", "Preset", "Total", "To go", "out", "Opened", "points"),
}
SPANISH = {
    "players": [("Ana", "Beto", "Inés", "Dani"), ("José Luis", "Ñico", "Tía Rosa", "Yuly")],
    "sides": [
        ("Nosotros", "Ellos"),
        ("Ellos", "Nosotros"),
        ("Pareja 1", "Pareja 2"),
        ("Ana e Inés", "Beto y Dani"),
    ],
    "round": ["Mano", "Ronda", "Jugada", "Nº", "Data", "Tanda"],
    "titles": ["Dominó del sábado", "En casa de la tía", "Mesa 2, 25/12/2026"],
    "left": "Puntos restantes",
    "scored": "Tantos ganados",
    "totals": "Acumulado",
    "to": ["Partida a {}", "Dominó a {} puntos", "Hasta los {}"],
    "games": {"dominican": "Dominicano", "puerto-rican": "Dominó puertorriqueño", "venezuelan": "Venezolano"},
    "extra": ("Hora", "Notas"),
    "keys": ("Jugadores", "Mano", "Meta", "Modalidad", "Suma", "Faltan", "dominó", "Salió", "tantos"),
}
KEYS = ("players", "round", "target", "preset", "total", "to go", "out", "opened", "points")


@dataclass
class Written:
    match: bd.Match
    cells: str
    names: tuple[str, ...]
    states_target: bool
    data: bytes = b""
    text: str = ""


def random_pad(rng):
    preset, cells = rng.choice(list(PRESETS)), rng.choice(["left", "scored", "totals"])
    changes = {} if "love" in PRESETS[preset].values else {"target": rng.randrange(100, 501, 50)}
    if preset in ("standard", "classic"):
        changes["players"] = rng.choice([2, 2, 3, 4])
    rules, words = bd.Rules.preset(preset, **changes), rng.choice([ENGLISH, SPANISH])
    match = random_match(rules, rng.randrange(10**9), None, max_rounds=rng.choice([1, 2, 3, 4, 6, 40, 40]))
    by_side = cells != "left" and len(rules.sides) == 2 and rng.random() < 0.75
    names = rng.choice(words["sides"]) if by_side else rng.choice(words["players"])[: rules.players]
    pad = Written(match, cells, names, states_target=rng.random() < 0.5)
    key = dict(zip(KEYS, words["keys"], strict=True))
    top = _top(pad, preset, words, key, rng)
    if rng.random() < 0.3:
        rows, separators = [[" ".join(row)] for row in _log(pad, top, key, rng)], [""]
    else:
        rows, separators = [*top, *_grid(pad, words, key, rng)], [",", ";", "\t", " | ", ""]
    _save(pad, [[str(cell) for cell in row] for row in rows], rng.choice(separators), rng)
    return pad


def _top(pad, preset, words, key, rng):
    """The titles and rules, in any order. A pad of each side's points seldom names its game."""
    rules, top = pad.match.rules, [[rng.choice(words["titles"])]] * (rng.random() < 0.5)
    more = [[words[pad.cells]]] * (rng.random() < 0.15)
    if pad.states_target:
        in_a_title = rules.target >= 100 and rng.random() < 0.5
        target = str(rules.target)
        more.append([rng.choice(words["to"]).format(target)] if in_a_title else [key["target"], target])
    is_needed = rules.love or len(pad.names) > 2 or rules.opening_pass_bonus
    if preset not in ("standard", "classic") and (is_needed or rng.random() < 0.5):
        in_a_title = preset in words["games"] and rng.random() < 0.5
        more.append([words["games"][preset]] if in_a_title else [key["preset"], preset])
    return top + rng.sample(more, len(more))


def _rounds(pad, key, rng):
    """For each round, its cells, with `None` where there is nothing to write, and what else must be said."""
    width, totals = len(pad.names), [0] * len(pad.names)
    out, repeats = rng.choice([key["out"], 0]), rng.random() < 0.6
    for round in pad.match.rounds:
        outcome, rules = round.outcome, pad.match.rules
        totals = [total + change for total, change in zip(totals, outcome.changes, strict=False)]
        if pad.cells == "left":
            cells = [
                (pips or "[0|0]") if hand else out
                for hand, pips in zip(round.hands, outcome.pips, strict=True)
            ]
            extras = [(LABELS[item.kind], item.seat) for item in outcome.items if item.kind in FEATS]
            if outcome.kind == "block" and rules.block_tie == "opener":
                extras.append((key["opened"], round.history[0].seat))
            yield cells, extras
        elif pad.cells == "scored":
            won = [item for item in outcome.items if item.kind != "reset"]
            sums = [
                sum(it.points for it in won if rules.side_of(it.seat) == rules.side_of(at))
                for at in range(width)
            ]
            yield [points or None for points in sums], []
        else:
            is_written = [repeats or change for change in outcome.changes[:width]]
            yield [total if shown else None for total, shown in zip(totals, is_written, strict=True)], []


def _grid(pad, words, key, rng):
    rounds, scores, rules = list(_rounds(pad, key, rng)), pad.match.scores[: len(pad.names)], pad.match.rules
    blank = rng.choice(["", "-", *["0", "0"] * (pad.cells == "scored")])
    has_extras = any(extras for _, extras in rounds)
    if pad.cells != "left" and len(pad.names) == len(rules.sides) and not rules.love and rng.random() < 0.15:
        return _lists(pad)
    style = rng.choice(["{}", "{}", "{}", "P{}", f"{key['round']} {{}}", *[None] * (not has_extras)])
    heading = rng.choice([*words["round"], ""] if style != "{}" or len(rounds) > 2 else words["round"][:-1])
    blocks = []
    for number, (cells, extras) in enumerate(rounds, start=1):
        cells = [blank if cell is None else cell for cell in cells]
        cells = cells if any(cell != "" for cell in cells) and set(cells) != {"-"} else ["tie"] * len(cells)
        blocks.append([[(style or "").format(number), *cells]])
        blocks[-1] += ([label, *("x" * (at == seat) for at in range(len(cells)))] for label, seat in extras)
    rows = [row for block in (blocks[::-1] if style and rng.random() < 0.3 else blocks) for row in block]
    header, label = [heading, *pad.names], rng.choice([key["total"], "TOTAL", ""]) if style else ""
    is_turned = style == "{}" and len(rounds) > 1 and not has_extras and rng.random() < 0.15
    for name, cell in zip(words["extra"], ("20:{}", "ok"), strict=True):
        if rng.random() < 0.15 and not is_turned:
            header.append(name)
            for at, row in enumerate(rows):
                row.append(cell.format(10 + at % 50))
    # With no label, a total shows only by adding up two rounds or more, to more than a round of six-love.
    if label or (not is_turned and len(rounds) > 1 and not rules.love and sum(scores)):
        above, below = rng.random() < 0.15, rng.random() < 0.35
        rows = [[label, *scores]] * above + rows + [[label, *scores]] * below
        if below and label and not is_turned and rng.random() < 0.3:
            rows.append([key["to go"], *(rules.target - score for score in scores)])
    if is_turned:
        return list(zip([key["players"], *pad.names], *rows, strict=True))
    return [row[style is None :] for row in (header, *rows)]


def _lists(pad):
    """Each side's figures one under another, whichever round they came from."""
    columns = []
    for seat in range(len(pad.names)):
        won = [round.outcome.changes[seat] for round in pad.match.rounds if round.outcome.changes[seat]]
        columns.append([sum(won[: at + 1]) for at in range(len(won))] if pad.cells == "totals" else won)
    rows = (
        [column[at] if at < len(column) else "" for column in columns] for at in range(max(map(len, columns)))
    )
    return [pad.names, *(list(rows) or [[0] * len(columns)])]


def _log(pad, top, key, rng):
    rounds, names, rules = list(_rounds(pad, key, rng)), pad.names, pad.match.rules
    top = [[f"{row[0]}:", *row[1:]] if row[1:] else row for row in top]
    is_simple = pad.cells != "left" and len(names) == len(rules.sides) and not rules.love
    style = rng.choice(["headings", "numbered", "lines"]) if is_simple else "headings"
    unit = rng.choice(["{}", "+{}", f"{{}} {key['points']}"]) if pad.cells == "scored" else "{}"
    unit = "{} pips" if pad.cells == "left" else unit
    blocks = []
    for number, (cells, extras) in enumerate(rounds, start=1):
        lines = [
            [
                f"{name}:",
                unit.format(cell) if isinstance(cell, int) and cell else str(cell).replace("[0|0]", "0 pips"),
            ]
            for name, cell in zip(names, cells, strict=True)
            if cell is not None
        ] or [[f"{names[0]}:", "0" if pad.cells == "scored" else str(_total_before(pad, number))]]
        lines += ([label, names[seat]] for label, seat in extras)
        if style == "numbered":
            lines = [[f"{number}.", ", ".join(" ".join(line) for line in lines)]]
        blocks.append([[f"{key['round']} {number}"]] * (style == "headings") + lines)
    lines = [
        line
        for block in (blocks[::-1] if style != "lines" and rng.random() < 0.3 else blocks)
        for line in block
    ]
    totals = [[f"{name}:", str(score)] for name, score in zip(names, pad.match.scores, strict=False)]
    if rng.random() < 0.2:
        lines.append([f"{key['total']}:", ", ".join(" ".join(line) for line in totals)])
    elif (
        is_simple and sum(any(round.outcome.changes) for round in pad.match.rounds) > 1 and rng.random() < 0.5
    ):
        lines = [*totals, [], *lines] if rng.random() < 0.5 else [*lines, [], *totals]
    at = rng.randint(0, len(top))
    players = [[f"{key['players']}:", ", ".join(names)]]
    if names[0] in ("Us", "We", "Nosotros") and rng.random() < 0.7:
        return [*top, *lines]
    if any(len(row) == 1 for row in top[at:]):
        at = len(top)
    return [*top[:at], *players, *top[at:], *lines]


def _total_before(pad, number):
    return sum(round.outcome.changes[0] for round in pad.match.rounds[:number])


def _save(pad, rows, separator, rng):
    def cell(text):
        if not separator:
            return text.ljust(16)
        return f'"{text}"' if separator in text else text

    pad.text = "\n".join(separator.join(map(cell, row)) for row in rows)
    kind = rng.choices(["utf-8", "utf-8-sig", "utf-16", "cp1252", "xlsx", "ods"], [30, 5, 5, 5, 1, 1])[0]
    if kind == "ods":
        pad.data = as_workbook(workbook_row(map(escape, row)) for row in rows)
    elif kind == "xlsx":
        cells = {
            f"{chr(64 + at // 26) * (at > 25)}{chr(65 + at % 26)}{line}": int(text)
            if text.isdecimal()
            else escape(text)
            for line, row in enumerate(rows, start=1)
            for at, text in enumerate(row)
            if text
        }
        pad.data = xlsx(Pad=cells)
    else:
        pad.data = pad.text.replace("\n", rng.choice(["\n", "\r\n"])).encode(kind)
