"""A program that turns the workbook on its standard input into text, as JSON on its standard output.

The library holds a worksheet as a full rectangle, so one far cell in a tiny file can ask for gigabytes, and
it then aborts its process. So it runs in this one, which `workbooks` starts, and imports nothing of ours.
"""

import csv
import io
import json
import sys
from contextlib import suppress

TOO_LARGE, UNREADABLE = 3, 4


def main(most_memory: int, most_text: int) -> int:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))
    texts = {}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for each in book.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible:
                text, sheet = io.StringIO(), book.get_sheet_by_name(each.name)
                if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > most_text:
                    return TOO_LARGE
                rows = ([_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False))
                csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
                texts[each.name] = text.getvalue()
                if sum(map(len, texts.values())) > most_text:
                    return TOO_LARGE
    except MemoryError:
        return TOO_LARGE
    except BaseException as error:  # a damaged file can make the library panic, which is no `Exception`
        return TOO_LARGE if "limit exceeded" in str(error) else UNREADABLE
    json.dump(texts, sys.stdout)
    return 0


def _text(cell: object) -> str:
    """Dates and times come out as `2026-06-04` and `06:04:00`, in which the reader finds the tile."""
    return " ".join(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).split())


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
