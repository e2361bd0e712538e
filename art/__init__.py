"""The painting kit and one script for each picture. Not part of the installed game."""
