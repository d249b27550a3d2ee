apiVersion: spark.example.com/v1
kind: SparkApplication
metadata: {name: pi}
spec:
  sparkVersion: 3.0.0-amzn-0
  driver:
    template:
      spec: {containers: [{name: spark, resources: {}}]}
