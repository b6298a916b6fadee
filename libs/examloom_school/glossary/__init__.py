"""School topics as a tree of concepts, each with its terms in German, English and Portuguese."""
