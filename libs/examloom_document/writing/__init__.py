"""A draft as Markdown: the pupil's sheet, the key, and the answers of a class set."""

from examloom_document.writing.answer_sheet import answer_sheet_markdown
from examloom_document.writing.front_matter import front_matter
from examloom_document.writing.key import key_markdown
from examloom_document.writing.pictures import figure_files
from examloom_document.writing.review import Review
from examloom_document.writing.sheet import test_markdown

__all__ = ["Review", "answer_sheet_markdown", "figure_files", "front_matter", "key_markdown", "test_markdown"]
