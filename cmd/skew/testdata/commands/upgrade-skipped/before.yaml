# A skipped webhook is "could not check".
args: upgrade --from testdata/v1.yaml --to testdata/v1.yaml --to testdata/webhooks.yaml testdata/objects.yaml
