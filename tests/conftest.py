import gc
import signal
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from block_dominoes.core import dealing

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A shell's background job starts with Ctrl-C ignored, so the tests of Ctrl-C would never end there.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--site", action="store_true", help="run the browser jobs against the site, not the server"
    )


def pytest_collection_modifyitems(items):
    """The long files go first, so that no core is left idle beside one of them at the end."""
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: (item.path.parent.name != "browser", item.path not in slow))


def pytest_collection_finish():
    """Everything is imported by now, and stays. The garbage collector need not walk through it again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    """No test may touch the matches of whoever runs it."""
    monkeypatch.setenv("BLOCK_DOMINOES_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(autouse=True)
def same_luck_each_run(request, monkeypatch):
    """About one deal in 300 ends before a person has a move, which would fail a test by chance.

    The tests of the core keep the system's randomness, since some of them are about it.
    """
    if request.path.parent.name != "core":
        luck = Random(request.node.originalname)
        monkeypatch.setattr(dealing, "secrets", SimpleNamespace(randbits=luck.getrandbits))
