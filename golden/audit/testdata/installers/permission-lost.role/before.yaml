# The role goes, and its binding stays.
to: [{file: role, to: nowhere}]
