# Unless the earlier release got by in the same way.
from: [roles, tries-to-delete]
to: [roles, tries-to-delete]
