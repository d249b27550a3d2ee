# No other file is overwritten.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml testdata/objects.yaml --accepted testdata/v1.yaml --accept
