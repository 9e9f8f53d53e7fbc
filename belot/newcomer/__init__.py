"""A new player's first matches: which rules have been explained, and how gentle the coach is."""
