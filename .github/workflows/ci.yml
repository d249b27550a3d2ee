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
        go: ["1.26"]
        targets: [test vet demo apidiff, lint, e2e, race, compat, consumer]
        include:
          - go: "1.24"
            targets: test
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: ${{ matrix.go }}
          cache-dependency-path: "**/go.sum"
      - name: Install golangci-lint
        if: matrix.targets == 'lint'
        run: go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
      - name: Install kube-apiserver and etcd
        if: matrix.targets == 'e2e'
        run: |
          assets=$(go run sigs.k8s.io/controller-runtime/tools/setup-envtest@release-0.22 use 1.34.x -p path)
          echo "KUBEBUILDER_ASSETS=$assets" >>"$GITHUB_ENV"
      - run: make ${{ matrix.targets }}
