"""Choosing and arranging questions so that a test meets its brief."""
