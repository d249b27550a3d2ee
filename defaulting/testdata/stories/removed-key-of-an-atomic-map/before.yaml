steps:
- install: {defaults: [os]}
- apply: {selector: {os: windows, zone: a}}
- apply: {selector: {zone: a}}
