status: 0
stderr: |
  Completion ended with directive: ShellCompDirectiveNoFileComp
stdout: |
  --schema-only
  --skip-invalid
  --strict
  :4
