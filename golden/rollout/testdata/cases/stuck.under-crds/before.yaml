# Helm never installs that CRD.
from: [under-crds]
to: [under-crds, gadgets]
also: [crd-not-upgraded]
