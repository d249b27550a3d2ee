findings: []
objects: 1
requests: 47
skipped: []
unjudged: []
warnings: []
