"""Chance and counting."""
