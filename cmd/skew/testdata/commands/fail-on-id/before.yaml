# One kind of warning fails.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml --ignore lost --fail-on pruned,field-removed testdata/objects.yaml
