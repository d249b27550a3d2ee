# But it may hide a new fault in any other.
spec: {cert: gone, token: new}
