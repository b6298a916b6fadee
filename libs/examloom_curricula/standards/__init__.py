"""BNCC, CCSS and NGSS as one searchable catalogue."""
