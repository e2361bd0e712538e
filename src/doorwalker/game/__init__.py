"""A player's game: runs, undo, Journeys, the profile and its store. Takes and returns plain data."""
