"""Every message of the source is in every catalogue, translated, with the same placeholders."""

import json
import re

import pytest
from babel.messages.catalog import Catalog

from block_dominoes.core.language import ENGLISH, speaking, t, tn
from block_dominoes.core.phrases import listed
from block_dominoes.languages.catalogues import FOLDER, Translated, language_for, read_catalog
from scripts.catalogues import SOURCE, faults, source_messages, update
from tests.project.placeholders import unfilled
from tests.support import SPANISH_ANDS


def test_each_catalogue_is_whole():
    template, paths = source_messages(), sorted(FOLDER.glob("*.po"))
    assert len(template) > 500
    assert "es.po" in [path.name for path in paths]
    for path in paths:
        assert list(faults(template, read_catalog(path))) == [], "run: python -m scripts.catalogues"


def test_no_script_hides_a_message_within_another_s_values():
    """Babel does not look there, so the message would stay English."""
    found = {message.id if isinstance(message.id, str) else message.id[0] for message in source_messages()}
    scripts = " ".join(path.read_text("utf-8") for path in SOURCE.rglob("*.js"))
    assert {*map(json.loads, re.findall(r'\b(?:t|tn|tWith)\(\s*("(?:[^"\\]|\\.)*")', scripts))} <= found


def test_each_placeholder_is_given_a_value(tmp_path):
    assert list(unfilled(SOURCE)) == []
    (tmp_path / "a.py").write_text('t("{a} {b}", a=1)\ntn("{count}", "{count} {c}", 2)\nt("{d}", **more)')
    (tmp_path / "b.js").write_text(
        't("{e}"); tc("x", "{f} {g}", { f: h(1) }); t("{i}", facts); tn("a", "{j}", n)'
    )
    assert [fault.split()[4] for fault in unfilled(tmp_path)] == ["{b}", "{c}", "{e}", "{g}", "{j}"]


@pytest.fixture
def template(tmp_path):
    (tmp_path / "a.py").write_text('t("{name} won.", name=name)\ntn("{count} tile", "{count} tiles", 2)\n')
    (tmp_path / "b.js").write_text('class A { #b = `${tc("verb", "Pass")}`; }')
    (tmp_path / "c.html").write_text('<h1 data-t>Our\n table</h1><p>6-4</p><nav aria-label="Tools"></nav>')
    return source_messages(tmp_path)


def test_messages_are_found_in_python_scripts_and_html(template):
    found = [message.id for message in template if message.id]
    assert found == ["{name} won.", ("{count} tile", "{count} tiles"), "Pass", "Our table", "Tools"]


def test_each_kind_of_fault_is_noticed(template):
    catalog = Catalog("es")
    catalog.add("{name} won.", "Ganó {nombre}.", [("a.py", 0)])
    catalog.add(("{count} tile", "{count} tiles"), ("una ficha", ""), [("a.py", 0)])
    catalog.add("Our table", "Nuestra mesa", [("a.py", 0)])
    catalog.add("Tools", "Herramientas", [("c.html", 0)])
    catalog.add("Gone", "Ido")
    kinds = [fault.partition(":")[0] for fault in faults(template, catalog)]
    assert kinds == [
        "placeholders differ",
        "untranslated",
        "missing",
        "used in other files than it says",
        "no longer used",
    ]


def test_a_new_language_is_one_file_with_its_own_plurals_and_lists(template, tmp_path):
    path = tmp_path / "pl.po"
    update(template, path)
    forms = ["{count} kamień", "{count} kamienie", "{count} kamieni"]
    text = path.read_text(encoding="utf-8")
    for number, form in enumerate(forms):
        text = text.replace(f'msgstr[{number}] ""', f'msgstr[{number}] "{form}"')
    path.write_text(text, encoding="utf-8")
    with speaking(Translated(path)):
        counts = [tn("{count} tile", "{count} tiles", count) for count in (1, 3, 5)]
        assert (counts, listed([1, 2, 3])) == (["1 kamień", "3 kamienie", "5 kamieni"], "1, 2 i 3")
        assert t("{name} won.", name="{Ana}") == "{Ana} won."
    assert listed([1, 2, 3]) == "1, 2 and 3"


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("es-DO,es;q=0.9,en;q=0.8", "es"),
        ("en-US,en;q=0.9,es;q=0.8", "en"),
        ("fr, ES;q=0.5", "es"),
        ("en;q=0.5,es;q=0.55", "es"),
        ("es;q=0.0,de", "en"),
        ("*;;,=", "en"),
    ],
)
def test_a_reader_gets_the_first_of_their_languages_that_we_have(header, code):
    assert language_for(header).code == code
    assert (language_for(header) is ENGLISH) == (code == "en")


@pytest.mark.parametrize(("name", "word"), SPANISH_ANDS.items())
def test_spanish_joins_a_name_by_its_sound(name, word):
    with speaking(language_for("es-DO")):
        assert listed(["Ana", name]) == f"Ana {word} {name}"
        assert listed(["Ivo y Ana", "Iris", name]) == f"Ivo y Ana, Iris {word} {name}"
        said = t("blocks the round, and {claim}", claim=f"{name} pasa")
    assert said == f"trancas, {word} {name} pasa"


def test_spanish_joins_a_choice_by_its_sound():
    with speaking(language_for("es")):
        words = [
            listed([7, it], "or").split()[1] for it in (8, "ocho", "Óscar", "«Homero»", 11, 110, 9, "−8")
        ]
    assert "".join(words) == "uuuuuooo"


def test_no_script_puts_a_spanish_conjunction_before_a_value():
    """The page's `t` does not fit `y` and `o` to what follows, as the server's does."""
    messages = [
        it for it in read_catalog(FOLDER / "es.po") if any(at.endswith(".js") for at, _ in it.locations)
    ]
    assert len(messages) > 100
    assert [it.id for it in messages if re.search(r" [yo] \{", str(it.string))] == []
