"""The renderer: Markdown becomes PDF."""
