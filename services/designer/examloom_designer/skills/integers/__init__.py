"""Negative numbers, from the thermometer to terms with signed fractions."""
