"""The experiments, in the order that reports use. Each is a folder here that defines `EXPERIMENT`."""

FOLDERS = ("pushback", "history", "framing")
