"""What is kept: the SQLite store, readers for users' files, and the bundled content."""
