# A name has a random suffix.
from: [random-suffix]
to: [random-suffix]
