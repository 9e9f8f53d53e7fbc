"""A finished deal, played again. Private."""
