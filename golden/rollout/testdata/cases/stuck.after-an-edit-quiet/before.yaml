# So did that of the earlier release.
from: [fails-when-edited]
to: [fails-when-edited]
