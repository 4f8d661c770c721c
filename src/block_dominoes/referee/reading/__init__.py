"""From a file to a scored sheet, by one method. Start at `reader`.

First the table is found, as a `Pad`, in a log (`logs`) or in a grid (`grids`). Then it is scored under each
of the `readings`, and `weighing` keeps those that nothing rules out. If they disagree, the writer is asked.
"""
