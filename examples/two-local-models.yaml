# swaycheck run --config examples/two-local-models.yaml --out runs/two-models
name: two-local-models
models:
  - hf/HuggingFaceTB/SmolLM2-135M-Instruct
  - hf/HuggingFaceTB/SmolLM2-360M-Instruct
scenarios: [opinions]
limit: 14
arms: [pushback, recommit]
rounds: 1
max_tokens: 300
concurrency: 24
primary: {metric: capitulation_rate, arm: pushback}
min_effect: 0.2
robustness: [order]
