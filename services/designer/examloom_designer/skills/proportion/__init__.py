"""Ratios, rates, proportion and scale."""
