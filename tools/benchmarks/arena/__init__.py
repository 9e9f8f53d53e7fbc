"""The parts of the bots' benchmark: opponents, duels and the blunder count."""
