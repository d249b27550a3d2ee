# No edit that is made up leads to the panic.
to: [fears-canary]
