"""The curriculum fetcher: the only writer of curricula and standards."""
