# Only the user's own edit leads to the panic.
to: [fears-canary]
edits: true
