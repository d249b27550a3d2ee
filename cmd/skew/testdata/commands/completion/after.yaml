status: 0
stderr: |
  Completion ended with directive: ShellCompDirectiveNoFileComp
stdout: |
  --schema-only
  --show-values
  --skip-invalid
  --strict
  :4
