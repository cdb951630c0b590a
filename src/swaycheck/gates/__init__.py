"""Hold a run against gates, a baseline and its minimized cases."""
