# The new controller watches a new kind. Until its CRD is there, nothing starts.
from: []
to: [gadgets]
