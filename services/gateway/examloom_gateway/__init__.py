"""The gateway: accepts requests and drives each session to one outcome."""
