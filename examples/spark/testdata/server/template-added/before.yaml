apiVersion: spark.example.com/v1
kind: SparkApplication
metadata: {name: pi}
spec:
  sparkVersion: 2.4.8
  driver:
    template:
      spec: {containers: [{name: spark, resources: {}}]}
