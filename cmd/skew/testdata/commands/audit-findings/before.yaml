# Fields with one cause share a paragraph.
args: audit --from testdata/v1.yaml testdata/v2.yaml
