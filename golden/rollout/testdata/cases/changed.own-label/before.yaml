# The label is on the Deployment itself.
from: []
to: [labels-deployment]
