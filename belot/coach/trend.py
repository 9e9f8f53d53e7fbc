"""When a change in the points that a player loses is more than noise."""

# Two runs of this many deals tell the beginner from the club bot: see docs/figures.md.
DEALS_FOR_A_TREND = 70
