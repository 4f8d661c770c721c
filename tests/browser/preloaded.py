"""Importing this loads what every server would otherwise load for itself. See `forked.py`."""

import gc
from importlib import import_module

from block_dominoes.bots.warmup import warm_up
from block_dominoes.languages.catalogues import catalogue_files, language_for
from block_dominoes.server.app import routers

import_module("tests.browser.forked")
routers()
warm_up()
language_for("es")
# A server may be given further languages.
catalogue_files.cache_clear()
language_for.cache_clear()
gc.freeze()
