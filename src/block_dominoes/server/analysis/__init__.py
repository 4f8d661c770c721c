"""The analysis board. A position comes in each request, so nothing is stored and no token is needed."""
