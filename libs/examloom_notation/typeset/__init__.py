"""How mathematics looks: a presentation tree of the LaTeX subset, and HTML from it."""
