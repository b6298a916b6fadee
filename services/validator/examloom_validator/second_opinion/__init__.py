"""What a model wrote is solved blind and reviewed by a model. The proofs still come first."""
