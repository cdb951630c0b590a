"""`http/FILE`: an application's own endpoint."""
