"""Markdown back to a test: our own exactly, and other authors' as far as their layout tells."""
