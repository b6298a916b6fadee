"""HTML: readers for the sites whose layout is known, and one for any page of headings and lists."""
