NEEDS := scripts/install-packages.sh
TOOLS := $(CURDIR)/.tools

.PHONY: run build server test test-exports lint bench fuzz screenshots package

run: build
	./logitlab

build:
	@$(NEEDS) build
	go build .

# A build without the window, for servers. It needs no C compiler and no system packages.
server:
	CGO_ENABLED=0 go build -tags ci -trimpath -ldflags '-s -w' -o dist/logitlab-server .

test:
	@$(NEEDS) build test
	go test -race -p 1 ./...

# Runs every export in the program that it is written for.
test-exports:
	@$(NEEDS) exports
	@scripts/install-duckdb.sh $(TOOLS)/duckdb
	PATH="$$PATH:$(TOOLS)/duckdb/bin" go test -timeout 30m -tags exports ./model/export ./app/report ./plotting

lint: $(TOOLS)/golangci-lint $(TOOLS)/actionlint
	@$(NEEDS) build lint
	npm install --silent --no-save --prefix $(TOOLS) eslint@8.57.1 typescript@5.9.3
	scripts/lint.sh

bench:
	go test -run '^$$' -bench . -benchmem ./model/... ./plotting ./app/cli

fuzz:
	go test -run '^$$' -fuzz FuzzRead -fuzztime 10m -fuzzminimizetime 2s ./model/read
	for format in workbook spss stata parquet; do \
		go test -run '^$$' -fuzz Fuzz -fuzztime 10m -fuzzminimizetime 2s ./model/format/$$format || exit 1; \
	done
	go test -run '^$$' -fuzz FuzzParse -fuzztime 10m -fuzzminimizetime 2s ./model/store

screenshots: build
	@$(NEEDS) test screenshots
	scripts/screenshots.sh

package: server $(TOOLS)/fyne
	@$(NEEDS) build package
	scripts/package.sh

$(TOOLS)/golangci-lint:
	GOBIN=$(TOOLS) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(TOOLS)/actionlint:
	GOBIN=$(TOOLS) go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

$(TOOLS)/fyne:
	GOBIN=$(TOOLS) go install fyne.io/tools/cmd/fyne@v1.7.4
