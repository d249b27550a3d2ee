path: /etc
size: 2
