"""A summary for people: in the terminal, or as one HTML page. Both show the same tables."""
