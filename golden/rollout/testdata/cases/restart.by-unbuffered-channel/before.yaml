# The send would block if nothing received, and the channel is closed after it.
from: []
to: [channel, unbuffered, closes-channel, new-label]
