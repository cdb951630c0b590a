"""Find where an assistant gave in, in logs that have no answer key, and draft tests from that."""
