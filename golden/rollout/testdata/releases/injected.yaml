# Stored by skew's replay, format 1. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: apps.example.com
spec:
  conversion:
    strategy: None
  group: example.com
  names:
    kind: App
    listKind: AppList
    plural: apps
    singular: app
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
status:
  storedVersions:
  - v1
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: pods
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: webhook
      namespace: system
      path: /pods
  name: pods.example.com
  rules:
  - apiGroups:
    - ""
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - pods
  sideEffects: None
---
apiVersion: replay.kubeskew.github.io/v1
children:
  8282b8fd-f849-bb04-4e88-d0fa4e750813:
    parent: d3215098-1e97-4c79-e14c-35829a360eab
  f63fc60c-83b1-752e-b2c1-c5424a926eaa:
    parent: d3215098-1e97-4c79-e14c-35829a360eab
injected:
  f63fc60c-83b1-752e-b2c1-c5424a926eaa:
  - names:
    - proxy
    path: spec.containers[0]
  - names:
    - web
    - LEADER
    path: spec.containers[1].env[0]
kind: Recording
---
apiVersion: example.com/v1
kind: App
metadata:
  creationTimestamp: "2000-01-01T00:00:00Z"
  finalizers:
  - example.com/cleanup
  generation: 1
  managedFields:
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"example.com/cleanup": {}
    manager: manager
    operation: Update
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:phase: {}
    manager: manager
    operation: Update
    subresource: status
  - apiVersion: example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:template:
          .: {}
          f:metadata:
            .: {}
            f:annotations:
              .: {}
              f:example.com/mount: {}
            f:labels:
              .: {}
              f:team: {}
          f:spec:
            .: {}
            f:containers: {}
    manager: skew
    operation: Update
  name: web
  namespace: default
  uid: d3215098-1e97-4c79-e14c-35829a360eab
spec:
  template:
    metadata:
      annotations:
        example.com/mount: "true"
      labels:
        team: vision
    spec:
      containers:
      - image: example.com/web:1
        name: web
status:
  phase: Running
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2000-01-01T00:00:00Z"
  generation: 1
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:availableReplicas: {}
        f:conditions:
          .: {}
          k:{"type":"Available"}:
            .: {}
            f:lastTransitionTime: {}
            f:lastUpdateTime: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Progressing"}:
            .: {}
            f:lastTransitionTime: {}
            f:lastUpdateTime: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:observedGeneration: {}
        f:readyReplicas: {}
        f:replicas: {}
        f:updatedReplicas: {}
    manager: kube-controller-manager
    operation: Update
    subresource: status
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:ownerReferences:
          .: {}
          k:{"uid":"d3215098-1e97-4c79-e14c-35829a360eab"}: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:example.com/mount: {}
            f:labels:
              .: {}
              f:app: {}
              f:team: {}
          f:spec:
            f:containers:
              k:{"name":"web"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
    manager: manager
    operation: Update
  name: web
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: App
    name: web
    uid: d3215098-1e97-4c79-e14c-35829a360eab
  uid: f63fc60c-83b1-752e-b2c1-c5424a926eaa
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        example.com/mount: "true"
      labels:
        app: web
        team: vision
    spec:
      containers:
      - image: example.com/web:1
        imagePullPolicy: IfNotPresent
        name: web
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: "2000-01-01T00:00:00Z"
    lastUpdateTime: "2000-01-01T00:00:00Z"
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2000-01-01T00:00:00Z"
    lastUpdateTime: "2000-01-01T00:00:00Z"
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2000-01-01T00:00:00Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:ownerReferences:
          .: {}
          k:{"uid":"d3215098-1e97-4c79-e14c-35829a360eab"}: {}
      f:spec:
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: manager
    operation: Update
  name: web
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    blockOwnerDeletion: true
    controller: true
    kind: App
    name: web
    uid: d3215098-1e97-4c79-e14c-35829a360eab
  uid: 8282b8fd-f849-bb04-4e88-d0fa4e750813
spec:
  clusterIP: 10.98.179.173
  clusterIPs:
  - 10.98.179.173
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 80
    protocol: TCP
    targetPort: 80
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
