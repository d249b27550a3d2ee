# A new webhook refuses the next Pod of a stored template.
from: []
to: [pod-webhook, pods-need-tier]
