"""The built-in standards catalogue and curriculum outlines, read-only."""
