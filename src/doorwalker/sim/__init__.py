"""Bots, batches of runs, and reports on them."""
