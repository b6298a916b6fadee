"""Symmetry, patterns, and figures that are reflected, moved, turned or enlarged."""
