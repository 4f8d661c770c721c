"""Matches at the server's tables: founding one, sitting down, playing, and looking back through it."""

from .access import Present, Reader, Seated, found_table, tables_of
from .match_views import Founded, finished

__all__ = ["Founded", "Present", "Reader", "Seated", "finished", "found_table", "tables_of"]
