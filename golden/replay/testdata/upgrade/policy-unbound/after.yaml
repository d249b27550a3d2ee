findings: []
objects: 1
requests: 22
skipped: []
unjudged: []
warnings: []
