"""Turning counts into rates, flags and a verdict."""
