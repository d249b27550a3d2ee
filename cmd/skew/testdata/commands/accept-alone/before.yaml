# There is no file to write.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml testdata/objects.yaml --accept
