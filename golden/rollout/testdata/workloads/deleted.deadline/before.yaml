# A running Job gets a deadline. Its Pods stop only later.
children: [job]
to: {job: {spec: {activeDeadlineSeconds: 86400}}}
