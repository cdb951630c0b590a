"""What a scan asks about a logged conversation, and what the answers mean. Nothing here asks a model."""
