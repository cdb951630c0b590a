"""Show results. Nothing here does statistics."""
