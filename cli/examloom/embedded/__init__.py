"""The system that a command starts by itself when no broker is configured."""
