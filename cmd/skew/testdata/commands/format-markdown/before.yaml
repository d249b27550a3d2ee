# For a pull request.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml testdata/samples -o markdown
