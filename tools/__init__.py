"""What never reaches a player: the build, training, benchmarks and what they share with tests."""
