# The handler of a channel source panics.
from: []
to: [channel, channel-panics]
