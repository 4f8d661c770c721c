"""What the other seats hold: the deals that fit a view, and what their choices suggest."""
