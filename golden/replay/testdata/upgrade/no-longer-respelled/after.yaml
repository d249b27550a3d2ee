findings: null
skipped: null
warnings: null
