# The same make targets as .ci/run, side by side.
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
      - name: Install golangci-lint
        if: matrix.targets == 'lint'
        run: go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
      # The version that the README names, from where .ci/run takes it.
      - name: Install kube-apiserver and etcd
        if: matrix.targets == 'e2e'
        run: |
          "$CONDA/bin/conda" create -y -p "$RUNNER_TEMP/k8s" --override-channels -c conda-forge \
            kubernetes-server=1.34.3 kubernetes-client=1.34.3 etcd
          echo "KUBEBUILDER_ASSETS=$RUNNER_TEMP/k8s/bin" >>"$GITHUB_ENV"
      - run: make ${{ matrix.targets }}
