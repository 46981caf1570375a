#!/bin/sh
# Checks the source of every language in the project. Run it with make lint.
set -eux
templates=model/export/templates

unformatted=$(gofmt -l ./*.go app model plotting resources widgets)
test -z "$unformatted"
go vet -tags exports ./...
GOARCH=arm64 go vet ./model/kernel
.tools/golangci-lint run
# The limits on new code compare with release 1.0.0, which a shallow clone lacks.
if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
	git fetch --quiet --unshallow
fi
.tools/golangci-lint run --config .golangci.changed.yml

shellcheck scripts/*.sh .ci/run
.tools/actionlint
mypy --strict --cache-dir .tools/mypy $templates/predict.py
for script in model/format/*/testdata/make.py; do
	mypy --strict --ignore-missing-imports --cache-dir .tools/mypy "$script"
done
flake8 --max-line-length 88 model
.tools/node_modules/.bin/tsc --noEmit --allowJs --checkJs --strict --target es2022 $templates/calculator.js
.tools/node_modules/.bin/eslint $templates/calculator.js
Rscript -e 'found <- lintr::lint_dir("model"); print(found); quit(status = length(found) > 0)'
