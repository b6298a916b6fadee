"""Places, grades, subjects, scales, the glossary, and the difficulty and time models."""
