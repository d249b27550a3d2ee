# The same release.
from: []
to: []
