"""Deals that travel: as text, as a link, or as the deal of the day."""
