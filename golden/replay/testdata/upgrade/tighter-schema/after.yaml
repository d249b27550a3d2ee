findings: []
skipped: []
warnings: []
