"""Check scenario files."""
