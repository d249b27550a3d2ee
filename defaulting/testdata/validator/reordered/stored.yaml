spec: {items: [{name: a}, {name: b, image: i}], args: [-a, -b]}
