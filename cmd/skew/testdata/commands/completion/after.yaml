status: 0
stderr: |
  Completion ended with directive: ShellCompDirectiveNoFileComp
stdout: |
  --schema-only
  --show-values
  --summary
  --strict
  --skip-invalid
  --set
  :4
