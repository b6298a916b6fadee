"""Sine, cosine and tangent in triangles and on the unit circle."""
