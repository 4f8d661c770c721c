"""A name in which nothing can be seen is refused when it is given, and kept if it was stored."""

import pytest

from block_dominoes import Rules
from block_dominoes.core.errors import DominoesError
from block_dominoes.referee.editing.edits import new_sheet, terms_edit
from block_dominoes.referee.judging.judge import judge
from block_dominoes.referee.sheets import Sheet
from block_dominoes.store.database import Database
from block_dominoes.store.sheets import columns_for, create_sheet, load_sheet


@pytest.mark.parametrize("name", ["\u3164", "\u2800", "\u200d"])
def test_a_name_that_cannot_be_seen(tmp_path, name):
    for give in (new_sheet, terms_edit):
        with pytest.raises(DominoesError, match="a character that can be seen"):
            give(["Ana", name], {})
    with Database.open(tmp_path) as database:
        id, _ = create_sheet(database, columns_for(judge(Sheet(Rules(), ("Ana", name)), in_progress=True)))
        assert load_sheet(database, id).judged().names == ("Ana", name)
