version: "2"
run:
  build-tags: [exports]
linters:
  default: standard
  enable: [errorlint, misspell, unconvert, unparam, wastedassign]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
