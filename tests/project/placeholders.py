"""Finds a call of `t` or its kin that gives no value for one of its message's placeholders."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

_MESSAGES_TAKEN = {"t": 1, "tc": 2, "tn": 2, "refused": 2}
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SCRIPT_CALL = re.compile(r'\b(t|tc|tn|tWith)\(((?:\s*"(?:[^"\\]|\\.)*",?)+)')


def unfilled(source: Path) -> Iterator[str]:
    """Only where the message and its values are written out in the call."""
    for path in sorted([*source.rglob("*.py"), *source.rglob("*.js")]):
        calls = _python_calls if path.suffix == ".py" else _script_calls
        for function, message, given in calls(path.read_text(encoding="utf-8")):
            for name in sorted(set(_PLACEHOLDER.findall(message)) - given):
                if (function, name) != ("tn", "count"):
                    yield f"{path.relative_to(source).as_posix()}: no value for {{{name}}} in {message!r}"


def _python_calls(code: str) -> Iterator[tuple[str, str, set[str]]]:
    for node in ast.walk(ast.parse(code)) if re.search(r"\b(?:t[cn]?|refused)\(", code) else ():
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _MESSAGES_TAKEN:
            messages = node.args[: _MESSAGES_TAKEN[node.func.id]]
            if all(keyword.arg for keyword in node.keywords):
                text = " ".join(str(it.value) for it in messages if isinstance(it, ast.Constant))
                yield node.func.id, text, {str(keyword.arg) for keyword in node.keywords}


def _script_calls(code: str) -> Iterator[tuple[str, str, set[str]]]:
    """Any word among a call's other arguments counts as a value, since scripts are not parsed here."""
    for call in _SCRIPT_CALL.finditer(code):
        rest = _up_to_the_closing_bracket(code, call.end()).strip(", \n")
        passes_an_object = "{" not in rest and ("," in rest if call[1] == "tn" else bool(rest))
        if not passes_an_object and "..." not in rest:
            yield call[1], " ".join(call[2].split()).strip(","), set(re.findall(r"\w+", rest))


def _up_to_the_closing_bracket(code: str, start: int) -> str:
    depth = 1
    for bracket in re.compile("[()]").finditer(code, start):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return code[start : bracket.start()]
    return code[start:]
