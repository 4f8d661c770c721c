"""Changing a sheet as it is kept: one change as a value, Undo and Redo, and what is checked."""
