# The targets of .ci/run, side by side.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  make:
    name: make ${{ matrix.targets }} (Go ${{ matrix.go }})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        go: [stable]
        targets: [test vet demo apidiff, lint, e2e, race, compat, consumer]
        include:
          - go: "1.24"
            targets: test demo
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        id: go
        with:
          go-version: ${{ matrix.go }}
          # Its one key would give every job the cache of whichever finished first.
          cache: false
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/go-build
            ~/go/pkg/mod
            bin/lint-cache
          key: ${{ runner.os }}-go${{ steps.go.outputs.go-version }}-${{ matrix.targets }}-${{ hashFiles('**/go.sum', '.ci/compat') }}
          restore-keys: ${{ runner.os }}-go${{ steps.go.outputs.go-version }}-${{ matrix.targets }}-
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.targets == 'lint' || matrix.targets == 'e2e'
      - name: Allow the user namespaces that a rehearsal needs
        if: matrix.targets == 'e2e'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run ${{ matrix.targets }}
