findings: []
objects: 1
requests: 31
skipped: []
unjudged: []
warnings: []
