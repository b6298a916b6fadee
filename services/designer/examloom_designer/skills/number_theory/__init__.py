"""Factors, multiples, divisibility and primes."""
