# A source of the operator's own may hold a channel.
from: []
to: [own-source]
