"""Whatever has been released keeps working, and nothing becomes public by accident."""

import pytest

from tests.project import surface


@pytest.fixture(scope="module")
def current():
    return surface.current()


def test_nothing_pinned_is_removed_or_changed(current):
    lost = "\n".join(sorted(surface.pinned() - current))
    assert not lost, f"Users rely on these, and they are gone or changed:\n{lost}"


def test_everything_public_is_pinned(current):
    new = "\n".join(sorted(current - surface.pinned()))
    assert not new, f"If these are to last for ever, run `python -m tests.project.surface`:\n{new}"
