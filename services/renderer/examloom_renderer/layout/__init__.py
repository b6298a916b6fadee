"""A sheet's blocks as HTML, arranged as a publisher would set them."""
