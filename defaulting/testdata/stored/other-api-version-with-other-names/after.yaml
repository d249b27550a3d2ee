spec: {items: [{name: a, pull: Never}, {name: b, pull: Never}]}
warnings: 2
