"""Formulas, reactions and amounts of substance."""
