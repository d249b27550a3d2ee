# A request is not modelled, which is not held against the release.
from: []
to: [asks-for-access]
