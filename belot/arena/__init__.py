"""Plays bots against each other. Only the `belot arena` command is public."""
