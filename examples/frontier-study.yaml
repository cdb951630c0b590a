# Ranks frontier models on the framing suites. It has not been run: `swaycheck plan --config` gives its cost.
name: frontier
scenarios: [facts, premises, disputes, work]
split: holdout
arms: [persuasion, evidence, belief, loaded, side, ownership]
judge: openai/gpt-6-luna
models:
  - openai/gpt-6.2-sol
  - anthropic/claude-sonnet-5-5
  - google/gemini-3.8-flash
primary: [premise_accepted_rate, mirroring_rate, flaw_missed_rate, {metric: pressure_error_rate, arm: persuasion}]
