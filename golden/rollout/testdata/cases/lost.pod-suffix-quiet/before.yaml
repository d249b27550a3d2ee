# A bare Pod gets a random suffix from now on, and the stored one is left alone.
from: [head]
to: [generated-head]
