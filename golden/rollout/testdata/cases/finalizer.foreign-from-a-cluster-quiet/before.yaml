# Likewise without the recording.
from: []
to: []
finalizers: [backup.example.org/hold]
unrecorded: true
