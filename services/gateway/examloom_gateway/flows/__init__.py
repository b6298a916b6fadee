"""One module for each kind of session: what to ask for next, and when it has ended."""
