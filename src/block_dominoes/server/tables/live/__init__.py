"""The tables in memory. A change is stored through `writer` before `broadcast` pushes it to each seat."""
