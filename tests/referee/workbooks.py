"""The least of an .xlsx file, around the cells that a test gives."""

import io
import zipfile

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"


def xlsx(**sheets):
    """Each worksheet is cells by name. A pair is a number and its style: 1 for a date, and 2 for a time.

    Bytes are the cell's own XML.
    """

    def cell(name, value):
        if isinstance(value, bytes):
            return f'<c r="{name}"{value.decode()}</c>'
        if isinstance(value, str):
            return f'<c r="{name}" t="inlineStr"><is><t>{value}</t></is></c>'
        number, style = value if isinstance(value, tuple) else (value, 0)
        return f'<c r="{name}" s="{style}"><v>{number}</v></c>'

    def relations(kind, targets):
        each = (f'<Relationship Id="{id}" Type="{RELATIONS}/{kind}" Target="{to}"/>' for id, to in targets)
        return f"<Relationships>{''.join(each)}</Relationships>"

    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    styles = "".join(f'<xf numFmtId="{number}"/>' for number in (0, 16, 20))
    parts = {
        "_rels/.rels": relations("officeDocument", [("book", "xl/workbook.xml")]),
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations("worksheet", [(it, f"worksheets/{it}.xml") for it in sheets]),
        "xl/styles.xml": f"<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>",
    }
    for name, cells in sheets.items():
        rows = "".join(f"<row>{cell(*each)}</row>" for each in cells.items())
        parts[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()
