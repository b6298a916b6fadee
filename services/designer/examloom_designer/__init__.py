"""The designer: skills and banks become items, and items a draft."""
