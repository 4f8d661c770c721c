"""Draw the home screen's icons from the page's own: `python scripts/icons.py`."""

import sys
from pathlib import Path

from chromium import HOW_TO_INSTALL, find_chromium
from playwright.sync_api import sync_playwright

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


if __name__ == "__main__":
    main()
