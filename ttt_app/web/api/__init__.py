"""The JSON routes and the socket's events."""
