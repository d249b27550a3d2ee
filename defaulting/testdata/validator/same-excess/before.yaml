# An edit that makes nothing worse passes.
spec: {selector: {a: x, b: z}}
