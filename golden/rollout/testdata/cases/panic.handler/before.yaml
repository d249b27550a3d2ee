# A map function panics.
from: []
to: [handler-panics]
