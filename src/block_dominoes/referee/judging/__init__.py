"""From a `Sheet` to its scores and findings. Start at `judge`."""
