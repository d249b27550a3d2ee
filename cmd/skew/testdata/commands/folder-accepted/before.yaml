# The verdict goes by the rest.
args: upgrade --from testdata/v1.yaml --to testdata/v1.yaml testdata/samples --exclude templates --skip-invalid
