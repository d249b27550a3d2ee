# A predicate drops the event on which the handler would panic.
from: []
to: [channel, channel-panics, drops-events]
