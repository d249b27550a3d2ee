# A second manifest sets a field that the new release prunes.
args: upgrade --from testdata/v1.yaml --to testdata/v2.yaml testdata/objects.yaml --edited - --ignore lost=spec.color
stdin: "{apiVersion: example.com/v1, kind: Widget, metadata: {name: small}, spec: {size: 1, shade: dark}}"
