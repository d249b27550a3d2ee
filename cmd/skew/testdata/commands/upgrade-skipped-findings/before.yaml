# Findings do not make an incomplete check complete.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml --to testdata/webhooks.yaml testdata/objects.yaml
