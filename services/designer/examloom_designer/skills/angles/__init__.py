"""Angles: measuring them, and working them out with reasons."""
