"""Playing runs with a bot: what is played, who plays it, and the study that comes first."""
