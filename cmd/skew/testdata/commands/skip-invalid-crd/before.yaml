# A broken CRD would go unchecked, so it cannot be skipped.
args: audit --skip-invalid --from testdata/v1.yaml testdata/v1.yaml -
stdin: "kind: CustomResourceDefinition\nspec: [\n"
