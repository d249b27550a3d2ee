# A refusal counts even if the code ignores it.
from: [roles]
to: [roles, tries-to-delete]
