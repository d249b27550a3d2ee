# The commands first make v1 the storage version.
args: audit --from testdata/two-versions.yaml testdata/v1.yaml
