steps:
- install: {}
- create: {size: 20, cpu: 1, image: theirs-1, network: {subdomain: shop}}
- install: {rules: [quota]}
- patch: {spec.cpu: 1000}
- install: {rules: [route-clash]}
- patch: {spec.image: theirs-2}
