# A child is no longer made.
from: []
to: [no-service]
