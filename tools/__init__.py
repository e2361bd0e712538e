"""Commands that generate parts of the docs from the code and the data. Not in the wheel."""
