"""What a player may know: faces, the table, previews, the log. Nothing here shows deck order or a generator."""
