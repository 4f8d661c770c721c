"""What all compiled code stands on: the decorators and their back ends, bits, randomness and arithmetic."""
