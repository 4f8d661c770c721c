"""The server as a process: its port, its connections, its event loop and a clean stop."""
