"""Draft scenarios from a user's documents."""
