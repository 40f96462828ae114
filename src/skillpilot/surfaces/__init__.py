"""Thin translations between a contract and the use cases. None imports another."""
