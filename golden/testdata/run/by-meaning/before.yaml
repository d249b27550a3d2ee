# Order, quoting, anchors and the spelling of numbers do not count.
size: 1.0
ports: &ports [80, 0x1bb]
again: *ports
big: 9007199254740993
