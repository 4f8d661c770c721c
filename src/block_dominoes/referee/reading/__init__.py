"""From a file to a `Sheet`. Start at `reader`.

A log is read line by line (`logs`). A grid is read in four steps: find the table (`tables`), find its columns
(`columns`), weigh the evidence for what its cells mean (`evidence`), and turn them into entries (`grids`).
"""
