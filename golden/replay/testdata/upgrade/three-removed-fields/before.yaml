# The field manager names one undeclared field, at random. The report names all.
objects: [{spec: {a: x, b: x, c: x}}]
