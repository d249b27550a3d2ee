# The hash in the child's name changes, so a second one is made.
from: [hashes-name]
to: [hashes-name-anew]
