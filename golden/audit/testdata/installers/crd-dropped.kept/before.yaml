# Under the keep policy the objects stay, with nobody to look after them.
from: [{file: widgets, annotations: "helm.sh/resource-policy: keep"}]
to: [{file: widgets, to: nowhere}]
