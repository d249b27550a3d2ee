# The controller counts on a schema default, which Helm never brings.
from: [under-crds]
to: [under-crds, new-default, dereferences]
also: [generation, default-changed, constraint-tightened, crd-not-upgraded]
