"""A thin Starlette app over `game`, and the table that it serves."""
