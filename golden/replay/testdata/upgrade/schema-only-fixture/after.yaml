findings: null
skipped:
- default.example.com
warnings: null
