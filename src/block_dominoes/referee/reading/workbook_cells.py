"""A program that turns the workbook on its standard input into text, as JSON on its standard output.

The library holds a worksheet as a full rectangle, so one far cell in a tiny file can ask for gigabytes, and
it then aborts its process. So it runs in this one, which `workbooks` starts, and imports nothing of ours.
"""

import io
import json
import re
import sys
import zipfile
from contextlib import suppress

TOO_LARGE, UNREADABLE = 3, 4

# The library gives these cells as empty, or as 0: a formula with no result, and in an .ods file one that
# failed. So each is first rewritten as a cell that says so.
_XLSX_CELL = re.compile(
    rb'<(\w+:|)c\b((?: (?!t=)[\w:]+="[^"<>]*"| t="(?:n|str)")*)>\s*<\1f\b[^<>]*(?:/>|>[^<]*</\1f>)\s*'
    rb"(<\1v ?/>|<\1v></\1v>)?\s*</\1c>"
)
_ODS_CELL = re.compile(rb"<table:table-cell\b([^<>]* table:formula=[^<>]*?)(?:/>|>(\s*</table:table-cell>)?)")


def main(most_memory: int, most_text: int) -> int:
    import python_calamine  # noqa: F401 (before the limit, which loading it could exceed)

    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))
    json.dump(read(sys.stdin.buffer.read(), most_text), sys.stdout)
    return 0


def read(data: bytes, most_text: int) -> dict[str, str] | int:
    """The worksheets by name, or TOO_LARGE or UNREADABLE."""
    from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

    texts = {}
    try:
        book = CalamineWorkbook.from_filelike(_with_failures_marked(data))
        for each in book.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(each.name)
                if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > most_text:
                    return TOO_LARGE
                rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                texts[each.name] = "\n".join(
                    "\t".join("#ERROR!" if isinstance(it, CellError) else _text(it) for it in row)
                    for row in rows
                )
                if sum(map(len, texts.values())) > most_text:
                    return TOO_LARGE
    except MemoryError:
        return TOO_LARGE
    except BaseException as error:  # a damaged file can make the library panic, which is no `Exception`
        return TOO_LARGE if "limit exceeded" in str(error) else UNREADABLE
    return texts


def _with_failures_marked(data: bytes) -> io.BytesIO:
    if not data.startswith(b"PK"):
        return io.BytesIO(data)
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(marked := io.BytesIO(), "w") as new:
        for name in dict.fromkeys(old.namelist()):
            new.writestr(name, _ODS_CELL.sub(_ods_cell, _XLSX_CELL.sub(_xlsx_cell, old.read(name))))
    return io.BytesIO(marked.getvalue())


def _xlsx_cell(cell: re.Match[bytes]) -> bytes:
    if b't="str"' in cell[2] and cell[3]:  # its result is there, and is empty text
        return cell[0]
    attributes = re.sub(rb' t="\w+"', b"", cell[2])
    return b'<%sc%s t="e"><%sv>#N/A</%sv></%sc>' % (cell[1], attributes, cell[1], cell[1], cell[1])


def _ods_cell(cell: re.Match[bytes]) -> bytes:
    is_closed = cell[0].endswith(b"/>") or bool(cell[2])
    if b'value-type="error"' not in cell[1] and not (is_closed and not re.search(rb"value=", cell[1])):
        return cell[0]
    repeats = b"".join(re.findall(rb' table:number-columns-repeated="\d+"', cell[1]))
    start = b'<table:table-cell%s office:value-type="string" office:string-value="#ERROR!"' % repeats
    return start + (b"/>" if is_closed else b">")


def _text(cell: object) -> str:
    """Dates and times come out as `2026-06-04` and `06:04:00`, in which the reader finds the tile."""
    text = " ".join(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).split())
    return '"{}"'.format(text.replace('"', '""')) if text.startswith('"') else text


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
