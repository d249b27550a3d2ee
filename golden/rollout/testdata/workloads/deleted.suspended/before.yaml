# A running Job is suspended.
children: [job]
to: {job: {spec: {suspend: true}}}
