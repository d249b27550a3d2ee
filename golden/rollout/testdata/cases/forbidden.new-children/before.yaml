# Only a new child needs the verb.
from: [roles]
to: [roles, no-create]
