"""Exact arithmetic and equation solving, which share nothing with the designer."""
