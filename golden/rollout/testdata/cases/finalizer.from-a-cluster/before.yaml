# Without the recording.
from: []
to: [new-finalizer]
unrecorded: true
