findings: []
objects: 3
requests: 113
skipped: []
unjudged: []
warnings: []
