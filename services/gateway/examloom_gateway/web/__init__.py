"""The web app for teachers and operators."""
