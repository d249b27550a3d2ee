# It had no owner reference.
from: [owns-no-service]
to: [no-service]
