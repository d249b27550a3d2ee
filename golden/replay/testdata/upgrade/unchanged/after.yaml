findings: []
objects: 3
requests: 149
skipped: []
unjudged: []
warnings: []
