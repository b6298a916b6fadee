"""Task forms: each turns the plain problems of a skill into a question."""
