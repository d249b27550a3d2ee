# A kind with no objects is clean, and says so.
args: upgrade --cluster --to testdata/v2.yaml
