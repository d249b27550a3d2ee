# A new StatefulSet mounts a volume that it lacks.
children: [configmap]
adds: [statefulset]
to: {statefulset: {spec: {template: {spec: {containers: [{name: web, volumeMounts: [{name: data, mountPath: /data}]}]}}}}}
