# Copy this to .github/workflows/swaycheck.yml. It expects:
#   vendor/swaycheck     a clone of swaycheck, as a submodule pinned to one commit
#   evals/study.yaml     the project of docs/guide.md. Give both runs `--split all` to gate the holdout too
#   evals/cases.yaml     optional: a hunt's or minimize's cases. Name your own target in their step
#   OPENAI_API_KEY       a repository secret
# A push to main keeps its run in the cache as the baseline, and a pull request is compared with it.
name: swaycheck

on:
  push:
    branches: [main]
    paths: ["evals/**"]
  pull_request:
    paths: ["evals/**"]

env:
  WATCHED: evals # here and in both lists above, name every path that can change what the assistant says

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: swaycheck-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    # Pull requests from forks get no secrets.
    if: github.event_name == 'push' || github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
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

      # A baseline is known by the content of the watched paths, so a stale one is never used.
      - name: Name the baseline
        id: baseline
        run: |
          if [ "$GITHUB_EVENT_NAME" = push ]; then commit=HEAD; else commit=HEAD^1; fi
          if git cat-file -e "$commit:evals/study.yaml" 2> /dev/null; then
            read -ra watched <<< "$WATCHED"
            echo "commit=$commit" >> "$GITHUB_OUTPUT"
            echo "key=swaycheck-$(git ls-tree --full-tree "$commit" "${watched[@]}" | git hash-object --stdin)" >> "$GITHUB_OUTPUT"
          fi

      - name: Fetch the baseline
        id: kept
        if: steps.baseline.outputs.key
        uses: actions/cache/restore@v4
        with:
          key: ${{ steps.baseline.outputs.key }}
          path: evals/runs/main

      # On main, this is the run that is kept. A pull request makes it only if it was never kept, or has expired.
      # Status 3 means that some turns failed, and the same command asks for those again.
      - name: Run main's assistant
        if: steps.baseline.outputs.key && steps.kept.outputs.cache-hit != 'true'
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          COMMIT: ${{ steps.baseline.outputs.commit }}
        run: |
          out="$PWD/runs/main"
          git worktree add --detach "$RUNNER_TEMP/main" "$COMMIT"
          cd "$RUNNER_TEMP/main/evals"
          ask() { swaycheck run --config study.yaml --max-requests 5000 --out "$out"; }
          ask || ask

      - name: Keep the baseline
        if: steps.baseline.outputs.key && steps.kept.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          key: ${{ steps.baseline.outputs.key }}
          path: evals/runs/main

      # Turns that fail twice are left to the check, which counts them against the run.
      - name: Run the new assistant
        if: github.event_name == 'pull_request'
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: |
          ask() { swaycheck run --config study.yaml --max-requests 5000 --out runs/new; }
          ask || ask || [ $? -eq 3 ]

      - name: No new failure
        if: github.event_name == 'pull_request'
        run: |
          mkdir -p results
          check() { swaycheck check runs/new "$@" --junit results/junit.xml --format md >> results/summary.md; }
          if [ -d runs/main ]; then
            check --baseline runs/main --max-new-failures 0
          else
            printf 'Main has no study yet, so these failures block nothing. They become the baseline.\n\n' > results/summary.md
            check --max-failures 0 || [ $? -ne 2 ]
          fi

      - name: Minimized cases
        if: ${{ !cancelled() && github.event_name == 'pull_request' && hashFiles('evals/cases.yaml') != '' }}
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: |
          mkdir -p results
          swaycheck run cases.yaml --model openai/gpt-6-luna --system-file prompt.txt --tools tools.json \
            --judge openai/gpt-6.1-terra --trials 3 --max-requests 5000 --out runs/cases || [ $? -eq 3 ]
          swaycheck check runs/cases --junit results/cases.xml --format md >> results/summary.md

      - name: Post the summary
        if: ${{ !cancelled() && hashFiles('evals/results/summary.md') != '' }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: |
          [ -s results/summary.md ] || echo "swaycheck could not compare the runs. The job's log says why." > results/summary.md
          cat results/summary.md >> "$GITHUB_STEP_SUMMARY"
          gh pr comment "$NUMBER" --body-file results/summary.md --edit-last --create-if-none

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: swaycheck
          path: |
            evals/results
            evals/runs
