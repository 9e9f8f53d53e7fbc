"""The coach. Only `hint` and `values` are public; docs/api.md describes them."""

from belot.coach.hints import hint
from belot.coach.measure import values

__all__ = ["hint", "values"]
