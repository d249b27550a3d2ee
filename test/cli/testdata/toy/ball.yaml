apiVersion: toys.example.com/v1
kind: Toy
metadata: {name: ball, namespace: default}
spec: {replicas: 1, password: hunter2}
