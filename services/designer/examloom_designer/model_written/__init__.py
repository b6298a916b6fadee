"""Questions that a language model writes, where skills and banks have none."""
