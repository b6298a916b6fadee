"""The examloom command and the Python client."""
