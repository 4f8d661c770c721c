"""Importing this loads what every server would otherwise load for itself. See `forked.py`."""

import gc
from importlib import import_module

from block_dominoes.languages.catalogues import catalogue_files, language_for
from block_dominoes.server.app import routers

for name in ("tests.browser.forked", "tests.engine.warmed"):
    import_module(name)
routers()
language_for("es")
# A server may be given further languages.
catalogue_files.cache_clear()
language_for.cache_clear()
gc.freeze()
