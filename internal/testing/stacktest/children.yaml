# The children that a case can ask for, by key. Each is given the App's namespace, and the App as its owner.
deployment:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector: &selector {matchLabels: {app: web}}
    template: &template
      metadata: {labels: {app: web}}
      spec: &pod
        containers:
        - {name: web, image: "example.com/web:1", resources: {requests: {memory: 1Gi}}}
statefulset:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web}
  spec: {replicas: 2, serviceName: web, podManagementPolicy: Parallel, selector: *selector, template: *template}
daemonset:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web}
  spec: {selector: *selector, template: *template}
replicaset:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web}
  spec: {replicas: 2, selector: *selector, template: *template}
job:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: train}
  spec:
    parallelism: 2
    template: &job {spec: {<<: *pod, restartPolicy: Never}}
cronjob:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: backup}
  spec: {schedule: "@yearly", jobTemplate: {spec: {template: *job}}}
pod:
  apiVersion: v1
  kind: Pod
  metadata: {name: head}
  spec: {<<: *pod, nodeSelector: {disk: ssd}}
service:
  apiVersion: v1
  kind: Service
  metadata: {name: web}
  spec: {selector: {app: web}, ports: [{name: http, port: 80}]}
secret:
  apiVersion: v1
  kind: Secret
  metadata: {name: login}
  data: {user: YWRtaW4=, password: b3BlbiBzZXNhbWU=}
configmap:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data: {web.conf: workers 4, notes: none}
claim:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
budget:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web}
  spec: {minAvailable: 1, selector: *selector}
autoscaler:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web}
  spec: {maxReplicas: 4, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
storageclass:
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  provisioner: example.com/disk
priorityclass:
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  value: 10
csidriver:
  apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  spec: {attachRequired: true}
