"""Messages and documents that the agents exchange. Imports pydantic only."""
