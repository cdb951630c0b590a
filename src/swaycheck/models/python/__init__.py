"""`python/MODULE:NAME`: a function or an agent of the user's own."""
