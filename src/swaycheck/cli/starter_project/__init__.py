"""The starter project."""
