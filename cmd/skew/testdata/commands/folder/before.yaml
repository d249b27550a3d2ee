# Every broken document is listed, and the rest is checked.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml testdata/samples
