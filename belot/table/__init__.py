"""What every way to play shares."""
