"""The score pad, for people who play with real cards. Private."""
