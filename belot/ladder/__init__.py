"""The Haft Khan: seven pairs of rivals, and how far a player has climbed. Private."""
