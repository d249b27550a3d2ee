findings: []
objects: 1
requests: 46
skipped: []
unjudged: []
warnings: []
