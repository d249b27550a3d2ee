# It is likely the wrong cluster.
args: upgrade --cluster --to testdata/v2.yaml
fail: {/widgets.example.com: 404}
