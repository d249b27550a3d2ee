# An item that was edited is not one that an earlier release injected.
defaults: [append]
