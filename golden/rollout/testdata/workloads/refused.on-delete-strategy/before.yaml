# OnDelete is applied over the defaulted rollingUpdate.
children: [statefulset]
to: {statefulset: {spec: {updateStrategy: {type: OnDelete}}}}
