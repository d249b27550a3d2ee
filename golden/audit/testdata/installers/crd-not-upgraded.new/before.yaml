# Nor does it install a new one.
from: [{file: gadgets, to: nowhere}]
to: [{file: gadgets, to: crds}]
