"""Club nights: the organiser's changes, the room's standings, and each table's way to its score sheet."""
