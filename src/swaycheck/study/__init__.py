"""Study files, and the forecast of what a run would send and cost."""
