#!/bin/sh
# Checks the source of every language in the project. Run it with make lint.
set -eux
test -z "$(gofmt -l . | tee /dev/stderr)"
go vet -tags exports ./...
.tools/golangci-lint run
shellcheck scripts/*.sh .ci/run
