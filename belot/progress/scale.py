"""The scale on which the coach prices choices, and where some known players stand on it."""

# Raise this whenever the coach's prices change. Deals of different measures are never compared.
MEASURE = 2

# Points lost per deal. `python3 build.py bench rank` prints this line.
LOST_BY = {"random": 43.4, "beginner": 24.4, "club": 16.0, "expert": 0.0}
