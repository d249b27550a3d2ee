# The release does that to itself, so it is only a warning.
from: [stamps-each-start]
to: [stamps-each-start]
