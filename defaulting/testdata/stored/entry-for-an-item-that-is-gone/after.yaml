spec: {items: [{name: a, pull: Never}, {name: b, pull: Always}]}
warnings: 0
