"""Perimeter, area, surface area and volume."""
