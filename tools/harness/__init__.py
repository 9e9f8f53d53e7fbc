"""Positions, hosts and players that both tests and benchmarks use."""
