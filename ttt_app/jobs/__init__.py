"""What runs with nobody asking: the sweep, tidying, and catching up with other servers."""
