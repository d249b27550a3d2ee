# Nothing makes the Secret that the release waits for.
from: []
to: [needs-token]
