"""The owner's page: what is live, what is stored, and removing any of it."""
