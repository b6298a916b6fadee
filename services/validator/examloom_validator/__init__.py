"""The validator: re-derives every answer and reviews the questions."""
