"""One folder for each world, one script for each picture; a script is named for its key."""
