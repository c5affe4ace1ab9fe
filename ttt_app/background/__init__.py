"""What runs with nobody asking: the sweep, uptime, tidying and the search processes."""
