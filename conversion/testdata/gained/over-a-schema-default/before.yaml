# The server fills in mode as it reads the object.
spec: {size: 1, mode: Auto}
