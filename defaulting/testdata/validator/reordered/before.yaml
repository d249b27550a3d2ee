# An error follows its item.
spec: {items: [{name: b, image: i}, {name: a}], args: [-b, -a]}
