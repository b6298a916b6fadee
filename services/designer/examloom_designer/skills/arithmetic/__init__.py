"""The four operations on whole numbers: in the head, in columns and in stories."""
