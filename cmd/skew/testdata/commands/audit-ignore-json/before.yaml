# Flags may follow the arguments, and what is ignored is still listed.
args: audit --from testdata/v1.yaml testdata/v2.yaml -o json --ignore field-removed=spec.shade --ignore lost
