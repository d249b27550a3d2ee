# The list was one entry, and the version still lacks a part of it.
spec: {}
