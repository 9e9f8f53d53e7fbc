"""The coach. Only `hint` is public; docs/coach.md describes it."""

from belot.coach.hints import hint

__all__ = ["hint"]
