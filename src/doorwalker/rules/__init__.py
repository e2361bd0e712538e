"""What is true in a run. No I/O, and no world or card is known by name."""
