"""The whole game as static files: building them, and the Python that runs in the browser's worker."""
