"""Plan a run, and carry it out against a target."""
