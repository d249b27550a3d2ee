# Nothing changes, so nothing is found: not for a generated name, a status,
# or an object that is already terminating.
objects:
- spec: {network: {dns: true}}
- {metadata: {generateName: w-}, spec: {}, status: {phase: Up}}
- metadata: {name: going, uid: 0a, finalizers: [example.com/f], deletionTimestamp: "2020-01-01T00:00:00Z"}
  spec: {network: {publish: true}}
