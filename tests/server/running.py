"""A real server for tests: `with Server(folder, *flags, seed=None) as server`."""

from benchmarks.serving import Server

__all__ = ["Server"]
