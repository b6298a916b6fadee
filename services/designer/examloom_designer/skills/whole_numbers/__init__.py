"""Counting, place value, comparing, rounding and patterns."""
