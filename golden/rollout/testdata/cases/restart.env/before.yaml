# A new variable, for three parents.
from: []
to: [new-env]
apps: 3
