# The administrator is told how to leave v1alpha1.
args: audit --from testdata/two-versions.yaml testdata/v1.yaml
