"""Functions: their tables, graphs and equations, and the situations that they model."""
