"""How bots and analysis look ahead. docs/engine.md is the guided tour."""
