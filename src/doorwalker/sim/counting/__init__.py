"""Counting what happened in runs, on any number of processes."""
