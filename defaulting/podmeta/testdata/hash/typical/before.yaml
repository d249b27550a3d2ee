worker:
  metadata:
    labels: {app: trainer}
    annotations: {gke-gcsfuse/volumes: "true"}
  spec:
    restartPolicy: Never
    serviceAccountName: train
    securityContext: {runAsNonRoot: true, fsGroup: 2000}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions: [{key: pool, operator: In, values: [gpu]}]
    containers:
    - name: main
      image: reg.test:5000/w:1.2.3
      command: [sh, -c, "train <in >out && echo é\n"]
      ports: [{name: http, containerPort: 8080}]
      envFrom: [{configMapRef: {name: settings, optional: false}}]
      readinessProbe: {httpGet: {path: /ready, port: http}, periodSeconds: 5}
      resources: {requests: {cpu: 250m, memory: 1.5Gi}}
      volumeMounts: [{name: scratch, mountPath: /scratch}]
    volumes:
    - {name: scratch, emptyDir: {sizeLimit: 10Gi}}
    - name: data
      ephemeral:
        volumeClaimTemplate:
          metadata: {creationTimestamp: null}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
