# A bare Pod gets a random suffix from now on, and the controller overlooks the stored one.
from: [head]
to: [generated-head, labels-head]
