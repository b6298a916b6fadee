"""Decimals, from tenths to repeating decimals and the four operations."""
