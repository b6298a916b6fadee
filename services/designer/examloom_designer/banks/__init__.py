"""Item banks: written questions, where a skill has a generator."""
