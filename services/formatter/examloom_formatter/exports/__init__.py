"""A draft in the formats of word processors and learning platforms. See docs/exports.md."""
