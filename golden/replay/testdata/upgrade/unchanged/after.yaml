findings: []
objects: 3
requests: 161
skipped: []
unjudged: []
warnings: []
