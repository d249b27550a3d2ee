spec: {items: [{name: a, pull: Always}, {name: b, pull: Always}]}
warnings: 0
