"""The game in the terminal, and the scenes that `replay` shares with it."""
