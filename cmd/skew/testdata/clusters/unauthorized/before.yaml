# Nor here.
args: upgrade --cluster --to - --schema-only
fail: {example.com: 401}
