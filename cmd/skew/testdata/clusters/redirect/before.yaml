# No other server is asked.
args: upgrade --cluster --to testdata/v2.yaml
fail: {/widgets: 307}
