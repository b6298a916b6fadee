"""The presentation tree of a formula, in the notation that each format reads."""
