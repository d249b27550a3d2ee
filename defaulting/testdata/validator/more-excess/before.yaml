# One that does is refused.
spec: {selector: {a: x, b: x, c: x}}
