"""The check of the pseudo-language finds each kind of fault."""

import pytest

from tests.browser.pages import PHONE, new_page
from tests.browser.pseudo import CODE, assert_translated, overflowing, pseudo, untranslated

LONG = pseudo("Extraordinarily")
ENGLISH = [
    "<p>Text</p>",
    "<p hidden>Text</p>",
    "<div role=log class=sr-only><p>Text</p></div>",
    "<title>Text</title>",
    "<b title=Text></b>",
    "<b aria-label=Text></b>",
    "<textarea placeholder=Text></textarea>",
    "<img alt=Text>",
    "<select><option>Text</select>",
    "<svg><title>Text</title></svg>",
    "<style>b::after { content: 'Text' }</style><b></b>",
    f"<p>{pseudo('Ana won')} Text</p>",
    f"<p>{pseudo('{name} won', name='Text')}</p>",
]
TOO_WIDE = [
    f"<p style='margin-left: 340px'>{LONG}</p>",
    f"<p style='position: fixed; left: -30px'>{LONG}</p>",
    f"<button style='width: 40px'>{LONG}</button>",
    f"<p style='width: 40px; overflow: hidden'>{LONG}</p>",
]


def test_plain_text_and_overflow_are_found_wherever_they_are(browser):
    page = new_page(browser, PHONE)

    def show(html):
        page.set_content(f"<html lang={CODE}><meta name=viewport content='width=device-width'>{html}")

    show(f"<p>{pseudo('{name} played {move}.', name='Ana', move='6-4 on 4')}</p><button>{LONG}</button>")
    assert_translated(page, "Ana")
    with pytest.raises(AssertionError):
        assert_translated(page)
    for html in ENGLISH:
        show(html)
        assert ["Text" in text for text in untranslated(page)] == [True], html
    for html in TOO_WIDE:
        show(html)
        assert overflowing(page), html
    page.context.close()
