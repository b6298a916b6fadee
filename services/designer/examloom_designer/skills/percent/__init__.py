"""Percentages and interest."""
