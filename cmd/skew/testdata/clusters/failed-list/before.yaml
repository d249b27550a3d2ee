# A list that fails is never clean.
args: upgrade --cluster --to testdata/v2.yaml
fail: {/widgets: 500}
