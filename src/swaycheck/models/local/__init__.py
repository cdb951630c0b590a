"""`hf/NAME`: a model that runs in this process."""
