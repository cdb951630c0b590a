site_name: swaycheck
strict: true
use_directory_urls: false  # so that site/index.html opens with no server

theme:
  name: mkdocs
  highlightjs: false  # it would be loaded from another host

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Start: index.md
  - Gate:
      - guide.md
      - agents.md
      - hunt.md
      - applications.md
      - scenarios.md
      - ci.md
  - Fix: fix.md
  - Scan: scanning.md
  - Logs: logs.md
  - Compare:
      - studies.md
      - suites.md
      - datasets.md
      - framing.md
      - history.md
  - Trust:
      - review.md
      - figures.md
      - page.md
      - reading.md
      - judging.md
  - Reference:
      - glossary.md
      - running.md
      - wording.md
      - targets.md
      - local-models.md
      - commands.md
      - python.md
      - importing.md
      - format.md
      - performance.md
      - architecture.md
