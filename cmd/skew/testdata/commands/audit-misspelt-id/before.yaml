# A misspelt id ignores nothing, and the note names the right one.
args: audit --from testdata/v1.yaml testdata/v2.yaml --ignore feild-removed --ignore field-removed@widgets.example.com/v1=spec.shade
