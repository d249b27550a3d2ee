apiVersion: spark.example.com/v1
kind: SparkApplication
metadata: {name: pi, finalizers: [example.com/cleanup]}
spec:
  driver:
    template:
      spec: {containers: [{name: spark, resources: {}}]}
