spec: {selector: {a: x, b: x}}
