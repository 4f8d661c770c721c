"""`referee`: score a real table's sheet, and find its false passes."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import FileError
from ...core.files import check_outputs, file_errors, write_atomically
from ...core.limits import MAX_FILE_BYTES
from ...core.phrases import counted
from ...core.records import dumps
from ..options import Json, Overwrite, RuleFlags, with_rule_flags
from ..output import note, print_json

if TYPE_CHECKING:
    from ...referee import Report

_STANDARD_INPUT = Path("-")
_REDIRECTED = Path("/dev/stdin")  # the file behind `< FILE`, on systems that tell
_export = partial(typer.Option, metavar="FILE", rich_help_panel="Export")


@with_rule_flags
def referee(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A log, a grid or a workbook; - for standard input.")
    ],
    flags: RuleFlags,
    cells: Annotated[
        str | None,
        typer.Option(
            metavar="left|scored|totals",
            help="Whether the numbers are pips left, points won or running totals.",
        ),
    ] = None,
    json: Json = False,
    save_log: Annotated[Path | None, _export(help="Write the sheet as a log.")] = None,
    save_csv: Annotated[Path | None, _export(help="Write the sheet as a grid, for a spreadsheet.")] = None,
    save_record: Annotated[Path | None, _export(help="Write the fully followed rounds as a record.")] = None,
    overwrite: Overwrite = False,
) -> None:
    """Score a real table's sheet, and find its false passes. Rule flags override the sheet."""
    from ...referee import check, check_file
    from ...referee.judging.findings import report_to_dict

    exports = save_log, save_csv, save_record
    if _STANDARD_INPUT in exports:
        raise FileError("cannot write -: give the export a file's name")
    check_outputs(*exports, overwrite=overwrite, inputs=[_REDIRECTED if file == _STANDARD_INPUT else file])
    if file == _STANDARD_INPUT:
        report = check(_read_standard_input(), cells=cells, **flags.over_a_sheet)
    else:
        report = check_file(file, cells=cells, **flags.over_a_sheet)
    _save(report, *exports)
    if json:
        for each in report.notes:
            note(f"Warning: {each}")
        print_json(report_to_dict(report))
    else:
        print(report)


def _read_standard_input() -> bytes:
    if sys.stdin is None:
        raise FileError("cannot read standard input: it is closed")
    with file_errors(Path("standard input"), "read"):
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)


def _save(report: "Report", log: Path | None, grid: Path | None, record: Path | None) -> None:
    """Write the exports, once all of them are known to be possible."""
    from ...referee import to_csv, to_log, to_match

    texts = [(path, write(report)) for path, write in ((log, to_log), (grid, to_csv)) if path]
    match = to_match(report) if record else None
    if record and match:
        texts.append((record, dumps(match) + "\n"))
    for path, text in texts:
        write_atomically(path, text)
    written = sum(bool(round.entries) for round in report.rounds)
    if match and match.round_count < written:
        note(
            f"The record holds {match.round_count:,} of {counted(written, 'round')}: "
            "those that were followed in full and played by the rules."
        )
