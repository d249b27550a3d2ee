# Nothing to report.
args: audit testdata/v1.yaml
