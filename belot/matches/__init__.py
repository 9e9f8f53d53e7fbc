"""Setting a match up, and playing it on this phone. Private."""
