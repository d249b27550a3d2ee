# With --schema-only, the webhook is only named.
args: upgrade --from testdata/v1.yaml --to testdata/v1.yaml --to testdata/webhooks.yaml testdata/objects.yaml --schema-only -o json
