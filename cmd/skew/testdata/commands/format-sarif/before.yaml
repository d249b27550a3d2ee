# For code scanning.
args: audit --from testdata/v1.yaml testdata/v2.yaml --ignore field-removed=spec.shade -o sarif
