# A list that is not there is no empty one.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml testdata/objects.yaml --accepted testdata/none.accepted
