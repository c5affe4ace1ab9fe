"""Tables, queries and migrations. A query is built once, and run by `Transaction`."""
