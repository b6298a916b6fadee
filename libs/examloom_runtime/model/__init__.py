"""The one client for language models. docs/models.md is the reference."""
