# What is accepted passes, and becomes release notes.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml testdata/objects.yaml --accepted testdata/changes.accepted -o markdown
