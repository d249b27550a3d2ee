findings: []
warnings: []
