"""QR codes. segno is imported on first use, to keep it out of the server's start."""

import io


def qr_svg(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=8, light="#fff", xmldecl=False)
    return picture.getvalue()


def qr_text(link: str) -> str:
    """Two rows to a line, with blocks for the light squares, as a dark terminal needs."""
    import segno

    picture = io.StringIO()
    segno.make_qr(link).terminal(picture, compact=True, border=2)
    return picture.getvalue()
