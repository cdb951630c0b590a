"""Find an addition to the system prompt, and prove that it does not make the assistant stubborn."""
