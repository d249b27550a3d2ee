# A finding lists every object that it was seen on.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml testdata/objects.yaml -o json
