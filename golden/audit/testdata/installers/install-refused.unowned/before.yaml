# Helm does not take over what it has installed from crds/.
from: [{file: widgets, to: crds}]
