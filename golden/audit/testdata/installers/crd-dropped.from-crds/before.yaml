# Helm never deletes what it has installed from crds/.
from: [{file: widgets, to: crds}]
to: [{file: widgets, to: nowhere}]
