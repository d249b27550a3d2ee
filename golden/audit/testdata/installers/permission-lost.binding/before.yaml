# The binding goes.
to: [{file: binding, to: nowhere}]
