"""What a client can learn without a table: the server's health, its bots, and what some rules mean."""
