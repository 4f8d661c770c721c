"""What all compiled code stands on: the decorators and their cache, bits, randomness and arithmetic."""
