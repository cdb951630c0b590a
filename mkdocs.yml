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
  - Guide: guide.md
  - Find:
      - hunt.md
      - scanning.md
  - Fix: fix.md
  - Keep fixed:
      - ci.md
      - agents.md
  - Set up:
      - applications.md
      - targets.md
      - scenarios.md
      - suites.md
      - arms.md
      - running.md
  - Results:
      - figures.md
      - page.md
      - judging.md
      - review.md
  - Reference:
      - commands.md
      - python.md
      - measurements.md
      - architecture.md
