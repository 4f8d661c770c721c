"""What the routes of the coach, the course, the analysis board and a player's progress answer."""
