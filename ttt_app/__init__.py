"""Everything that touches the world: the command line, the server and its database."""

__version__ = "1.2.0"  # not from the metadata, since a checkout runs without being installed
