"""Bring in conversations that were recorded elsewhere, and write a run out."""
