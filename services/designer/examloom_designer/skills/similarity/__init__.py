"""Similar figures, the intercept theorems and the theorems about right triangles."""
