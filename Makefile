export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

# Flags for `make run` and `make bench`, as in: make run ARGS="--addr 0.0.0.0:8080"
ARGS :=
# How long `make fuzz` runs each fuzz test.
FUZZTIME := 30s

.PHONY: run up build test lint bench soak fuzz test-cgroup2 dist

run: build
	@scripts/setup.sh run bin/ringside serve $(ARGS)

up: build
	@scripts/setup.sh up deploy/up.sh $(ARGS)

build:
	go build -o bin/ringside ./cmd/ringside

test: build
	@scripts/setup.sh test bin/ringside doctor --images
	@RINGSIDE_TEST_BINARY="$(CURDIR)/bin/ringside" scripts/setup.sh test go test -timeout 20m ./...

lint:
	go tool -modfile=tools/go.mod golangci-lint run
	@scripts/setup.sh lint shellcheck .ci/run scripts/*.sh deploy/*.sh deploy/bin/* deploy/debian/p* deploy/offline/*.sh
	@scripts/setup.sh lint images/lint.sh

bench: build
	@scripts/setup.sh run bin/ringside bench $(ARGS)

soak: build
	@RINGSIDE_SOAK=1 RINGSIDE_TEST_BINARY="$(CURDIR)/bin/ringside" scripts/setup.sh test go test -p 1 -count 1 -timeout 2h -v -run '^TestSoak' ./...

fuzz:
	@git grep -o '^func Fuzz[A-Za-z0-9]*' -- '*_test.go' | while IFS=': ' read -r file _ name; do \
		go test "./$${file%/*}" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1x || exit; \
	done

test-cgroup2: build
	@scripts/setup.sh qemu scripts/cgroup2.sh

dist:
	@scripts/setup.sh dist scripts/dist.sh $(ARGS)
