"""Rows of cells from a workbook."""

import io
from zipfile import ZipFile

from euchre.core import EuchreError
from euchre.night.roster.values import INSTEAD, Row
from euchre.night.roster.watchdog import too_large

MAX_BYTES = 2_000_000
MAX_UNPACKED = 20_000_000
MAX_CELLS = 1_000_000
"""In all the sheets, each counted from A1 to its farthest filled cell."""

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    """Whether it is packed as a workbook is. So are documents, which `read_sheets` refuses."""
    return data.startswith((_ZIP, _COMPOUND_FILE))


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The sheets that show and hold something. Call this only through `watchdog`."""
    parts: list[str] = []
    try:
        parts = _parts_of(data) if data.startswith(_ZIP) else []
        return _sheets(data)
    except EuchreError:
        raise
    # A panic in Rust arrives as a BaseException.
    except BaseException as error:
        if "limit exceeded" in str(error):
            raise too_large(f"{MAX_CELLS:,} cells") from None
        raise EuchreError(f"{_why_unreadable(data, parts)} {INSTEAD}") from None


def _parts_of(data: bytes) -> list[str]:
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise too_large(f"{MAX_UNPACKED // 1_000_000} MB")
        return archive.namelist()


def _why_unreadable(data: bytes, parts: list[str]) -> str:
    """Given bytes and no file's name, calamine says only that it cannot detect the format."""

    def has_stream(name: str) -> bool:
        return name.encode("utf-16-le") in data

    if has_stream("EncryptedPackage") or "encrypted-package" in parts:
        return "That workbook has a password."
    if has_stream("WordDocument") or "word/document.xml" in parts:
        return "That file is a Word document."
    if "Index/Document.iwa" in parts:
        return "That file is from Numbers or Pages."
    if "content.xml" in parts:
        too_large = f"is too large for the limit of {MAX_CELLS:,} cells"
        return f"That OpenDocument file {too_large}, has a password, or is no spreadsheet."
    return "That file is damaged or cut short, has a password, or is no workbook."


def _sheets(data: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, list[Row]] = {}
    cells = 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
        if sheet.end is None:
            continue
        cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
        if cells > MAX_CELLS:
            raise too_large(f"{MAX_CELLS:,} cells")
        rows = sheet.to_python(skip_empty_area=False)
        sheets[about.name] = [[_as_text(cell) for cell in row] for row in rows]
    return sheets


def _as_text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)
