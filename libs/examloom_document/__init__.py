"""Reading and writing test Markdown, and drawing figures."""
