"""The contract for other systems, generated from the code."""
