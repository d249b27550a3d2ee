# No list is null.
args: audit -o json testdata/v1.yaml
