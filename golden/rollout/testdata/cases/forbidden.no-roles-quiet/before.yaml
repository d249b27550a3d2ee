# With no roles in the manifests, all is allowed.
from: [roles]
to: [watches-slices]
