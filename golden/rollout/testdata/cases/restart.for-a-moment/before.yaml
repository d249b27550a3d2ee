# The template changes, and changes back.
from: []
to: [label-for-a-moment]
