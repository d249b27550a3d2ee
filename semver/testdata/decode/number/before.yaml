version: 4.20
