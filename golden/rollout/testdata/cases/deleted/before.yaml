# The child is deleted in the foreground, and made under another name.
from: []
to: [renames]
