"""Powers, roots, logarithms and real numbers."""
