"""Find where an assistant breaks its own rules: `hunt`, and `generate`, which is its first two steps."""
