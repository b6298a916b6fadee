"""Word documents, made from the same Markdown as the PDFs."""
