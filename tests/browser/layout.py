"""Looks for faults of layout, in fonts that the tests bring, whatever this machine has."""

from base64 import b64encode
from pathlib import Path

FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
SCREENS = [(320, 568), (568, 320), (375, 667), (667, 375), (1280, 800)]
LARGER = "large-text large-cards"
ZOOMED = (640, 360)
"""A laptop at 200%."""

FONT_PACKAGES = Path(__file__).parents[2] / "node_modules" / "@fontsource"
# DejaVu Sans is as wide as Verdana, and Roboto Condensed is narrower than any phone's own font.
FONTS = {"DejaVu Sans": "dejavu-sans", "Roboto Condensed": "roboto-condensed"}
WEIGHTS = [400, 700]

ADD_FONT = """async ([family, faces]) => {
    for (const [weight, data] of faces) {
        const text = atob(data);
        const bytes = new Uint8Array(text.length);
        for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
        document.fonts.add(await new FontFace(family, bytes, { weight }).load());
    }
}"""
HAS_FONT = "(family) => [...document.fonts].some((face) => face.family.includes(family))"
CHOOSE_FONT = """(font) => {
    const family = `"Test ${font}"`;
    for (const token of ["--sans", "--serif"]) {
        document.documentElement.style.setProperty(token, family);
    }
    const { fontFamily } = getComputedStyle(document.querySelector(":not([hidden]) > h1"));
    if (fontFamily !== family) throw new Error(`The heading is still in ${fontFamily}.`);
}"""
# It is all one task, so the browser lays the page out each time but paints only the last.
FAULTS_ON_THIS_SCREEN = f"""([fonts, sizes]) => {{
    const chooseFont = {CHOOSE_FONT};
    const findFaults = {FIND_FAULTS}
    return fonts.flatMap((font) => sizes.flatMap((size) => {{
        document.documentElement.className = size;
        chooseFont(font);
        return findFaults().map((fault) => `${{font}} ${{size}}: ${{fault}}`);
    }}));
}}"""


def add_font(page, font):
    family = f"Test {font}"
    if not page.evaluate(HAS_FONT, family):
        package = FONTS[font]
        faces = []
        for weight in WEIGHTS:
            file = FONT_PACKAGES / package / "files" / f"{package}-latin-{weight}-normal.woff2"
            faces.append([weight, b64encode(file.read_bytes()).decode()])
        page.evaluate(ADD_FONT, [family, faces])


def use_font(page, font):
    """Sets all of the page's text in this font."""
    add_font(page, font)
    page.evaluate(CHOOSE_FONT, font)


def faults_on_every_screen(page, screens=SCREENS, text_sizes=("", LARGER)):
    """Leaves the page on the last screen, in the last text size and the narrow font."""
    for font in FONTS:
        add_font(page, font)
    faults = []
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate(FAULTS_ON_THIS_SCREEN, [list(FONTS), text_sizes])
        faults += [f"{width}x{height} {fault}" for fault in found]
    return faults


def faults_here(page):
    """The faults in either font on the page's present screen, at the usual size of text."""
    screen = page.viewport_size["width"], page.viewport_size["height"]
    return faults_on_every_screen(page, [screen], text_sizes=[""])
