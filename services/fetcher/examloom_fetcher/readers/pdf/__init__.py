"""PDF: characters become lines, lines become headings, paragraphs and list items."""
