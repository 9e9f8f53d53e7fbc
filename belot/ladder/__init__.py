"""The Haft Khan: seven pairs of rivals, and which of them a player has beaten. Private."""
