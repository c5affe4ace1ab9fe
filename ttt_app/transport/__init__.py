"""The event loop, Engine.IO and Redis: all that reaches into those libraries."""
