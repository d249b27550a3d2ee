# An error with no field spares a metadata edit.
metadata: {labels: {a: b}}
spec: {cert: gone}
