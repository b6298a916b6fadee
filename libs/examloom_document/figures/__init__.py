"""Figures as SVG, with their alt text."""

from examloom_document.figures.describing import alt_text
from examloom_document.figures.drawing import svg

__all__ = ["alt_text", "svg"]
