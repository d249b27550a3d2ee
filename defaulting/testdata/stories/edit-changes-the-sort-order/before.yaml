# Default sorts by image, and the client has changed one.
steps:
- install: {defaults: [env]}
- create: {size: 1}
- replace: {items: [{name: a}, {name: b}, {name: proxy}, {name: c}]}
- install: {defaults: [sort-items]}
- replace: {items: [{image: x, name: b}, {name: c}]}
