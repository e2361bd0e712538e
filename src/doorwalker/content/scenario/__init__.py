"""Scenarios: a position, some actions and what should follow."""
