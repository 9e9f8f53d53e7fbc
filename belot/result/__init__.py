"""The end of a match, and where it leads. Private."""
