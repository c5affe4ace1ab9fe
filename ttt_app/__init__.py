"""Everything that touches the world: the command line, the server and its database."""
