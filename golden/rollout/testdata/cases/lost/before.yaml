# The annotations are dropped, by a controller that never updates a child.
from: [never-updates]
to: [never-updates, drops-annotations]
