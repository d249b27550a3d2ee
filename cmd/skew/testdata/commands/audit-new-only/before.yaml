# A fault that the earlier release has too does not fail an upgrade.
args: audit --new-only --strict --from testdata/bare-metadata.yaml testdata/bare-metadata.yaml
