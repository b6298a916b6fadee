"""Money, time, length, mass, capacity and their units."""
