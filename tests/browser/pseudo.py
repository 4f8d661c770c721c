"""A pseudo-language, in which text that was never translated, or was joined from fragments, stands out.

"Your turn" becomes "⟦Ýóúŕ ţúŕñ⟧", padded to be a quarter longer, as real translations are. It poses as Greek,
so that the words that `Intl` and Babel give for lists and dates have no plain letters either.

    page = visit_pseudo("/")
    page.get_by_role("button", name=pseudo("Change")).tap()
    assert_translated(page, "Ana")
"""

import os
import re
import subprocess
import sys
from functools import cache
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from block_dominoes.languages.catalogues import EXTRA_FOLDER_VARIABLE
from scripts.catalogues import source_messages
from tests.browser.forked import Server
from tests.browser.on_site import PATH

CODE = "el"
GROWTH = 0.25
# These are the same in every language: the product's name, and the notation of moves.
ALWAYS_PLAIN = [r"Block Dominoes", r"\d-\d on \d", r"https?://\S+"]

_ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
_PLACEHOLDER = re.compile(r"(\{\w+\})")

_WORDS = """() => {
  const found = [];
  const isExempt = (node) => node.closest("script, style, textarea, [translate=no], body [lang]");
  for (const node of document.querySelectorAll("title, body, body *")) {
    if (isExempt(node) && !node.matches("textarea")) continue;
    for (const name of ["title", "aria-label", "aria-description", "aria-roledescription", "aria-valuetext",
      "placeholder", "alt", "label"]) found.push(node.getAttribute(name));
    for (const part of ["::before", "::after"]) {
      found.push(...getComputedStyle(node, part).content.match(/(?<!url\\()"[^"]*"(?!\\))/g) ?? []);
    }
    if (node.matches("input[type=button], input[type=submit]")) found.push(node.value);
    if (isExempt(node)) continue;
    found.push([...node.childNodes].map((it) => it.nodeType === Node.TEXT_NODE ? it.data : " ").join(""));
  }
  return found.filter((text) => text?.trim());
}"""

_OVERFLOWS = """() => {
  const found = [];
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) found.push("the page");
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!text.data.includes("⟦") && !text.data.includes("⟧")) continue;
    if (!parent.checkVisibility({ visibilityProperty: true }) || parent.closest(".sr-only, option")) continue;
    if (parent.closest(".endings")) continue; // a bar hides a figure that does not fit, on purpose
    const range = new Range();
    range.selectNode(text);
    const { left, right } = range.getBoundingClientRect();
    const spills = (box) => right > left && (left < box.left - 1 || right > box.right + 1);
    // Text may be cut short with an ellipsis, or lie in something that is made to scroll sideways.
    let node = parent, isSpilt = false;
    for (; node && !isSpilt; node = node.parentElement) {
      const { overflowX, textOverflow, position } = getComputedStyle(node);
      if (textOverflow === "ellipsis" || (/auto|scroll/.test(overflowX) && !node.matches("dialog"))) break;
      if (overflowX !== "visible" || node.matches("button, .button, .card, td, th")) {
        isSpilt = spills(node.getBoundingClientRect());
      }
    }
    if (isSpilt || (!node && spills({ left: 0, right: width }))) found.push(text.data);
  }
  return found;
}"""


def pseudo(message, **values):
    """A message as the page shows it, for finding controls and for waiting."""
    parts = _PLACEHOLDER.split(message)
    text = "".join(part if at % 2 else part.translate(_ACCENTED) for at, part in enumerate(parts))
    extra = round(GROWTH * len("".join(parts[::2]))) - 2
    padding = "".join(" " if at % 6 == 0 else "~" for at in range(extra)).rstrip()
    return f"⟦{text}{padding}⟧".format(**values) if values else f"⟦{text}{padding}⟧"


def accented(words):
    """A part of a message, for `to_contain_text` and the like."""
    return words.translate(_ACCENTED)


def server_with_pseudo(folder, env):
    """A `Server` that has the pseudo-language too."""
    return Server(folder / "data", env=env | _added_language(folder), seed=7)


def site_with_pseudo(folder):
    """The same for a site. A process lists its languages once, so another one builds it."""
    command = [sys.executable, "-m", "block_dominoes", "site", folder / "host" / PATH.strip("/")]
    subprocess.run(command, env=os.environ | _added_language(folder), check=True)
    return folder / "host"


def _added_language(folder):
    """It takes one new file, and the variable that names its folder."""
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, _catalog(), width=0)
    return {EXTRA_FOLDER_VARIABLE: str(folder)}


def untranslated(page, *plain):
    """Each text, shown or hidden, that has plain letters other than these names, or a mangled message."""
    allowed = re.compile("|".join([*ALWAYS_PLAIN, *map(re.escape, sorted(plain, key=len, reverse=True))]))
    return [
        text
        for text in dict.fromkeys(page.evaluate(_WORDS))
        if re.search(r"[A-Za-z]{2}|\b[a-z]\b|[{}]", allowed.sub(" ", text))
    ]


def overflowing(page):
    return page.evaluate(_OVERFLOWS)


def assert_translated(page, *plain):
    """Nothing on this screen is in English, but for `plain` words such as names, and nothing overflows."""
    assert page.evaluate("document.documentElement.lang") == CODE
    faults = {"untranslated": untranslated(page, *plain), "overflowing": overflowing(page)}
    assert not any(faults.values()), faults


@cache
def _catalog():
    catalog = Catalog(CODE, fuzzy=False)
    for message in source_messages():
        if message.id:
            words = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
            catalog.add(message.id, words, message.locations, context=message.context)
    return catalog
