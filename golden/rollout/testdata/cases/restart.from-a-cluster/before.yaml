# Without the recording, children are told by their owners.
from: [stateful]
to: [stateful, new-label]
unrecorded: true
