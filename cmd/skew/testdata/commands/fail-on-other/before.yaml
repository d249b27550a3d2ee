# The same warnings pass if another id is named.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml --ignore lost --fail-on pruned --fail-on unjudged testdata/objects.yaml
