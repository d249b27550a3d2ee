findings: []
objects: 1
requests: 32
skipped: []
unjudged: []
warnings: []
