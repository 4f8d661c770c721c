"""Practice: puzzles, drills, the lessons of the course, and the guided round."""
