"""Checks a test that someone else wrote or a teacher edited. docs/checking.md is the manual."""
