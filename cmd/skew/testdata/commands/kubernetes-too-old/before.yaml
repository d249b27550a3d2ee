# Its validation cannot be imitated.
args: audit --kubernetes v1.24.17 testdata/v1.yaml
