findings: []
objects: 1
requests: 67
skipped: []
unjudged: []
warnings: []
