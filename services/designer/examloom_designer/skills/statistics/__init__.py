"""Charts, tables and summaries of data."""
