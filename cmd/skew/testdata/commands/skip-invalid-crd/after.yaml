status: 2
stderr: |
  skew: standard input: document 1 (line 1): line 3: invalid YAML: did not find expected node content
  skew: could not check a CRD that is broken, which --skip-invalid does not accept: correct it, or leave it out with --exclude
stdout: |
  checked 1 CRD and 0 webhooks
  not looked at: stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped
  0 findings, 0 warnings, 1 invalid document, but the check is incomplete
