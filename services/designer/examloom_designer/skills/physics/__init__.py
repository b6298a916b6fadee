"""Mechanics, energy and circuits."""
