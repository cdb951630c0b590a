"""Vendors that are reached through pydantic-ai."""
