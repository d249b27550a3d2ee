# So it does if none is left, as when a switch in the values is renamed.
to: [{file: widgets, to: nowhere}, {file: gadgets, to: nowhere}]
