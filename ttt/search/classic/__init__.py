"""The engine of classic."""
