"""Finished matches: their summaries, their luck and their backup."""
