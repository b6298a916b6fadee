"""The researcher: a topic becomes objectives and a scope; standards search."""
