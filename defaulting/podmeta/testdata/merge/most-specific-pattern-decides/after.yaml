labels:
  exactly: g
  example.com/secret-name: c
  example.com/team: a
