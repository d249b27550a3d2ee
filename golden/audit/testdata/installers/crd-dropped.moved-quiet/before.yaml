# The way to move a CRD is to keep it first.
from: [{file: widgets, annotations: "helm.sh/resource-policy: keep"}]
to: [{file: widgets, to: crds}]
