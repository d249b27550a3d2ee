findings: []
skipped:
- default.example.com
warnings: []
