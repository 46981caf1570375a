# Limits on the lines and functions that have been written or changed since release 1.0.0.
version: "2"
run:
  build-tags: [exports]
linters:
  default: none
  enable: [gocognit, lll]
  settings:
    gocognit:
      min-complexity: 20
    lll:
      line-length: 120
      tab-width: 4
issues:
  new-from-rev: 8a7b9e2
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false
