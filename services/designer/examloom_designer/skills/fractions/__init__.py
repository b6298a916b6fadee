"""Fractions, from halves of a shape to the four operations."""
