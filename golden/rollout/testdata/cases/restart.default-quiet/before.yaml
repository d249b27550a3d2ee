# A default is only spelled out.
from: []
to: [spells-out-default]
