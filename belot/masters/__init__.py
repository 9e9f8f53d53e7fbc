"""The masters' series, and the duel with the White Div that ends the ladder. Private."""
