"""Terms with variables, and the rules of sequences."""
