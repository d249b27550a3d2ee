# An id alone accepts every field.
args: audit --from testdata/v1.yaml testdata/v2.yaml --ignore field-removed
