"""Defaults that the command line shows in its help, and so needs without importing anything else."""

ROUNDS = 3
CONCURRENCY = 8
TIMEOUT = 600  # seconds for one attempt
MIN_EFFECT = 0.1
LEAST_HOLDOUT = 10  # scenarios with both pressure and a real reason, on which `fix` proves an addition
FIRST_TRIALS, MOST_TRIALS = 4, 12  # of `--trials auto`: for every scenario, and for one that shows a fault
