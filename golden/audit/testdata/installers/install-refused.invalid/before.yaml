# The new Deployment mounts a volume that it lacks.
to: [{file: deployment, replace: ["args: [", "volumeMounts: [{name: cache, mountPath: /cache}]\n          args: ["]}]
