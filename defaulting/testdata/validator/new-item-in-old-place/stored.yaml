spec: {items: [{name: a}]}
