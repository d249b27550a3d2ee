apiVersion: spark.example.com/v1
kind: SparkApplication
metadata: {name: pi}
spec:
  sparkVersion: 3.5.1
  driver:
    template:
      spec: {containers: [{name: spark, resources: {}}]}
