"""Finished matches: their summaries, their statistics and their backup."""
