# A runnable is not run.
from: []
to: [runnable]
