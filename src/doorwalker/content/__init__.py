"""World folders and scenario files, read and checked into rules objects."""
