# World makes the Secret.
from: []
to: [needs-token]
world: true
