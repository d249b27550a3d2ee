# The controller applies on every pass, and always asks for another.
from: [applies]
to: [applies]
