"""The smallest workbooks that calamine opens, and some that are meant to hurt."""

import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from euchre.night.roster.columns import letter_of

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'


def zipped(parts):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, contents in parts.items():
            archive.writestr(name, contents)
    return file.getvalue()


def xlsx_cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def _xlsx_rows(rows):
    return "".join(
        f'<row r="{number}">'
        + "".join(xlsx_cell(f"{letter_of(at)}{number}", cell) for at, cell in enumerate(row))
        + "</row>"
        for number, row in enumerate(rows, start=1)
    )


def xlsx(**sheets):
    """Each sheet is its rows, or their XML. One called Hidden is."""
    listing, relations, parts = "", "", {}
    for number, (name, rows) in enumerate(sheets.items(), start=1):
        state = "hidden" if name == "Hidden" else "visible"
        listing += f'<sheet name="{name}" sheetId="{number}" state="{state}" r:id="r{number}"/>'
        target = f"worksheets/sheet{number}.xml"
        relations += (
            f'<Relationship Id="r{number}" Type="{_RELATIONS}/worksheet" Target="{target}"/>'
        )
        data = rows if isinstance(rows, str) else _xlsx_rows(rows)
        parts[f"xl/{target}"] = f"<worksheet {_MAIN}><sheetData>{data}</sheetData></worksheet>"
    root = f'<Relationship Id="r" Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    book = f'<workbook {_MAIN} xmlns:r="{_RELATIONS}"><sheets>{listing}</sheets></workbook>'
    return zipped(
        {
            "_rels/.rels": f"<Relationships {_PACKAGE}>{root}</Relationships>",
            "xl/workbook.xml": book,
            "xl/_rels/workbook.xml.rels": f"<Relationships {_PACKAGE}>{relations}</Relationships>",
            **parts,
        }
    )


def far_cell(place):
    return xlsx(Players=f"<row>{xlsx_cell('A1', 'Ann')}{xlsx_cell(place, 'Bob')}</row>")


def ods(rows, down=1, across=1):
    """Each row is repeated `down` times, and each cell `across` times."""
    table = "".join(
        f'<table:table-row table:number-rows-repeated="{down}">'
        + "".join(
            f'<table:table-cell table:number-columns-repeated="{across}" '
            f'office:value-type="string"><text:p>{escape(cell)}</text:p></table:table-cell>'
            for cell in row
        )
        + "</table:table-row>"
        for row in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Players">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
