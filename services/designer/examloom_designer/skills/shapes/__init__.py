"""Flat shapes and solids, lines and coordinates, constructions and congruence."""
