"""A player: their record, their devices, their level and their own mistakes."""
