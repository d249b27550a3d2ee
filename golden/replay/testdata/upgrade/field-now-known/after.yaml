findings: []
objects: 1
requests: 23
skipped: []
unjudged: []
warnings: []
