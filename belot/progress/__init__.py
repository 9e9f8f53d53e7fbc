"""What the coach's verdicts add up to: points lost over time, and puzzles. Private."""
