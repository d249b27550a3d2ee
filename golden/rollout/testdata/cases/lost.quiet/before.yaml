# An addition is no finding.
from: [no-service, never-updates]
to: [never-updates, new-label]
