"""The parts that effects are built from, as an author writes them and as a player reads them. None sees a state."""
