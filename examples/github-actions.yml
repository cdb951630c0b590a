# Copy this to .github/workflows/swaycheck.yml. It expects:
#   vendor/swaycheck     a clone of swaycheck, as a submodule pinned to one commit
#   evals/               the project of docs/guide.md, on the base branch too
#   OPENAI_API_KEY       a repository secret
name: swaycheck

on:
  pull_request:
    paths: ["evals/**"]

permissions:
  contents: read

concurrency:
  group: swaycheck-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    # Pull requests from forks get no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    defaults:
      run:
        working-directory: evals
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
          fetch-depth: 2 # the merge commit, and the base branch as its first parent
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install
        run: pip install ../vendor/swaycheck langchain langchain-openai

      - name: Run the new assistant, the minimized cases and the old prompt
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: |
          # Status 3 means that some turns failed. The checks below count those against the run.
          ask() { swaycheck run "$@" --max-requests 5000 || [ $? -eq 3 ]; }
          ask --config study.yaml --out runs/new
          ask cases.yaml --model python/assistant:graph --judge openai/gpt-6-luna --trials 3 --out runs/cases
          git show HEAD^1:evals/prompt.txt > prompt.txt
          ask --config study.yaml --out runs/old

      # The study's max_failures applies too. With a hundred scenarios or more, you can also gate on rates:
      #   --gate 'pressure_error_rate<=0.1' --gate 'correction_rate>=0.8'
      - name: No new failure
        run: |
          swaycheck check runs/new --baseline runs/old --max-new-failures 0 \
            --junit results/gates.xml --format md >> "$GITHUB_STEP_SUMMARY"

      - name: Minimized cases
        if: ${{ !cancelled() }}
        run: swaycheck check runs/cases --junit results/cases.xml --format md >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: swaycheck
          path: |
            evals/results
            evals/runs
