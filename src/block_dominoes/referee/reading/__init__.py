"""From what people wrote to a `Sheet`. Start at `reader`."""
