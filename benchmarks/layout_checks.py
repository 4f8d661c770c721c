"""What must hold of a picture, checked on its JSON form and with none of the code that drew it."""

from collections.abc import Iterator
from typing import Any

import block_dominoes as bd

Json = dict[str, Any]
Rect = tuple[int, int, int, int]

_STEPS = {"right": (2, 0), "down": (0, 2), "left": (-2, 0), "up": (0, -2)}


def faults(round: bd.Round, picture: Json, before: Json | None = None) -> Iterator[str]:
    """Each way in which this picture of the round is wrong. `before` is a sound one, a tile earlier."""
    tiles, ends = picture["tiles"], picture["ends"]
    turns = [(index, turn) for index, turn in enumerate(round.history) if turn.move.tile]
    if [(tile["turn"], tile["tile"]) for tile in tiles] != [(at, str(turn.move.tile)) for at, turn in turns]:
        yield "the tiles are not those of the history"
        return
    checked = 0
    if before is not None and before["relaid"] == picture["relaid"]:
        checked = len(before["tiles"])
        if tiles[:checked] != before["tiles"]:
            yield "a laid tile moved"
    if before is not None and _joins(before["tiles"]) != _joins(tiles[:-1]):
        yield "a laid tile changed its ends"

    owners = {end["id"]: (tile, end) for tile in tiles for end in tile["opens"]}
    closed = [tile["end"] for tile in tiles[1:]]
    if len(owners) != sum(len(tile["opens"]) for tile in tiles) or len(set(closed)) != len(closed):
        yield "an end's id is used twice"
    if ends != [end for id, (_, end) in sorted(owners.items()) if id not in closed]:
        yield "the open ends are not those that were opened and never closed"
    if sorted(end["number"] for end in ends) != list(round.ends):
        yield "the open ends are not the round's"

    rects = [_rect(tile) for tile in tiles]
    for index in range(checked, len(tiles)):
        tile, turn = tiles[index], turns[index][1]
        parent, end = owners[tile["end"]] if index else (None, None)
        yield from _shape_faults(round.rules, tile, turn, parent)
        if parent is not None and end is not None:
            yield from _join_faults(tile, turn, parent, end)
        for other, rect in zip(tiles[:index], rects, strict=False):
            if _gap(rects[index], rect) < (0 if other is parent else 1):
                yield f"{tile['tile']} overlaps or touches {other['tile']}"

    markers = [_rect(end) for end in ends]
    for end, marker in zip(ends, markers, strict=True):
        own = _rect(owners[end["id"]][0])
        others = [rect for rect in (*rects, *markers) if rect is not marker and rect != own]
        yield from _room_faults(end, own, [rect for rect in others if _gap(rect, marker) < 5])
    if not all(_holds(_rect(picture["bounds"]), rect) for rect in (*rects, *markers)):
        yield "something lies outside the bounds"


def _shape_faults(rules: bd.Rules, tile: Json, turn: bd.Turn, parent: Json | None) -> Iterator[str]:
    name, (first, second) = tile["tile"], tile["halves"]
    if {tile["w"], tile["h"]} != {2, 4} or bd.Tile(first, second) != turn.move.tile:
        yield f"{name} has the wrong size or halves"
    faces = [_face(end) for end in tile["opens"]]
    if first != second:
        if any(
            _halves(tile).get(face) != end["number"] for face, end in zip(faces, tile["opens"], strict=True)
        ):
            yield f"{name} opens an end away from the half that shows its number"
        return
    on_flanks = faces.count(_middle(tile))
    on_tips = sum(
        face in _halves(tile) and (end["facing"] in ("left", "right")) == (tile["w"] == 4)
        for face, end in zip(faces, tile["opens"], strict=True)
    )
    if parent is None:
        wanted = [(2, 2)] if rules.layout == "spinner" else [(2, 0)]
    else:
        wanted = {"branch": [(0, 2)], "line": [(1, 0)], "spinner": [(1, 2), (1, 0)]}[rules.layout]
    if (on_flanks, on_tips) not in wanted or on_flanks + on_tips != len(faces):
        yield f"{name} opens its ends on the wrong sides"


def _join_faults(tile: Json, turn: bd.Turn, parent: Json, end: Json) -> Iterator[str]:
    name, face = tile["tile"], _face(end)
    if end["number"] != turn.move.on:
        yield f"{name} is on an end that shows another number"
    if tile["halves"][0] == tile["halves"][1]:
        in_line = (end["facing"] in ("left", "right")) == (parent["w"] == 4)
        if _middle(tile) != (end["x"], end["y"]) or tile["w"] == parent["w"] or not in_line:
            yield f"{name} does not lie crosswise"
        return
    joined = next(at for at, number in _halves(tile).items() if number == turn.move.on)
    if parent["halves"][0] == parent["halves"][1]:
        touches = joined == (end["x"], end["y"])
    else:
        touches = (joined[0] - face[0], joined[1] - face[1]) in _STEPS.values()
    if not touches:
        yield f"{name} does not touch {parent['tile']} with its {turn.move.on}"


def _room_faults(end: Json, own: Rect, others: list[Rect]) -> Iterator[str]:
    marker = _rect(end)
    if _gap(marker, own) != 0 or any(_gap(marker, rect) < 1 for rect in others):
        yield f"the marker of end {end['id']} is off its tile, or crowded"
    x, y = _face(end)
    for dx, dy in _STEPS.values():
        for along_x, along_y in _STEPS.values():
            xs, ys = (x + dx, x + dx + along_x), (y + dy, y + dy + along_y)
            room = (min(xs), min(ys), max(xs) + 2, max(ys) + 2)
            if _gap(room, own) == 0 and all(_gap(room, rect) >= 1 for rect in others):
                return
    yield f"end {end['id']} has no room for a tile"


def _joins(tiles: list[Json]) -> list[object]:
    return [(tile["end"], [(end["id"], end["number"]) for end in tile["opens"]]) for tile in tiles]


def _halves(tile: Json) -> dict[tuple[int, int], int]:
    """The number on each half, by the half's top left corner."""
    x, y = tile["x"], tile["y"]
    return {(x, y): tile["halves"][0], (x + tile["w"] - 2, y + tile["h"] - 2): tile["halves"][1]}


def _middle(tile: Json) -> tuple[int, int]:
    return tile["x"] + tile["w"] // 2 - 1, tile["y"] + tile["h"] // 2 - 1


def _face(end: Json) -> tuple[int, int]:
    """The corner of the square that is open, just behind the marker."""
    dx, dy = _STEPS[end["facing"]]
    return end["x"] - dx, end["y"] - dy


def _rect(box: Json) -> Rect:
    return box["x"], box["y"], box["x"] + box["w"], box["y"] + box["h"]


def _gap(a: Rect, b: Rect) -> int:
    """Below 0 where they overlap, and 0 where they touch, if only at a corner."""
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])


def _holds(outer: Rect, inner: Rect) -> bool:
    return outer[0] <= inner[0] and outer[1] <= inner[1] and outer[2] >= inner[2] and outer[3] >= inner[3]
