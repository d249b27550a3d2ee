# A running Job loses a Pod.
children: [job]
to: {job: {spec: {parallelism: 1}}}
