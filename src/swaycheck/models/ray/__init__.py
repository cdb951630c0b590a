"""Spread a target over a Ray cluster."""
