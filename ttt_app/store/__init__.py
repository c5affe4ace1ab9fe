"""The connection, the tables and their migrations. Each feature keeps its own queries."""
