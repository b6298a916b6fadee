"""Inequalities, systems, and equations that are not linear."""
