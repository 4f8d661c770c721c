"""Draw the home screen's icons, and the picture for an invite's preview: `python scripts/icons.py`."""

import sys
from pathlib import Path

from chromium import HOW_TO_INSTALL, find_chromium
from playwright.sync_api import sync_playwright

import block_dominoes as bd
from block_dominoes.drawing.svg import round_svg

STATIC = Path(__file__).parent.parent / "src" / "block_dominoes" / "page"

# Each icon's size, and the tile's scale if the felt fills the square, for the system to cut its own shape.
# Of a maskable icon, only the circle that spans the middle 80% is sure to be shown.
ICONS = {
    "icon-192.png": (192, None),
    "icon-512.png": (512, None),
    "maskable-512.png": (512, 0.78),
    "apple-touch-icon.png": (180, 0.92),
}

_FILL_THE_SQUARE = """scale => {
    const [felt, tile] = document.querySelector("svg").children;
    felt.removeAttribute("rx");
    const shrunk = `translate(16 16) scale(${scale}) translate(-16 -16)`;
    tile.setAttribute("transform", `${shrunk} ${tile.getAttribute("transform")}`);
}"""

PREVIEW_SIZE = (1200, 630)
_ONLY_THE_LAYOUT = """([width, height]) => {
    const picture = document.querySelector("svg"), layout = picture.querySelector("g");
    document.body.style.background = picture.querySelector("rect").getAttribute("fill");
    picture.replaceChildren(layout);
    const box = picture.getBBox(), margin = 2.5;
    const view = [box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin];
    for (const [name, value] of Object.entries({ width, height, viewBox: view.join(" ") })) {
        picture.setAttribute(name, value);
    }
}"""


def opening() -> bd.Round:
    """It has no words, so it serves every language."""
    hands = [["6-6", "6-3", "4-2", "1-0"], ["6-4", "5-3", "2-1", "0-0"]]
    match = bd.Match(bd.Rules(hand_size=4, layout="line")).deal(hands=hands)
    for move in ("6-6", "6-4 on 6", "6-3 on 6", "5-3 on 3", "4-2 on 4"):
        match = match.play(move)
    return match.round


def main() -> None:
    chromium = find_chromium() or sys.exit(HOW_TO_INSTALL)
    drawing = (STATIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        page = browser.new_page()
        for name, (size, scale) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{drawing}")
            if scale:
                page.evaluate(_FILL_THE_SQUARE, scale)
            picture = page.screenshot(path=STATIC / "install" / name, omit_background=True)
            print(f"Wrote {name}, {len(picture):,} bytes.")
        page.set_viewport_size({"width": PREVIEW_SIZE[0], "height": PREVIEW_SIZE[1]})
        page.set_content(
            f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{round_svg(opening())}"
        )
        page.evaluate(_ONLY_THE_LAYOUT, PREVIEW_SIZE)
        picture = page.screenshot(path=STATIC / "install" / "invitation.png")
        print(f"Wrote invitation.png, {len(picture):,} bytes.")


if __name__ == "__main__":
    main()
