"""The services that all parts of a running server share."""
