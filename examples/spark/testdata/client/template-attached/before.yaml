apiVersion: spark.example.com/v1
kind: SparkApplication
metadata: {name: pi}
spec:
  executor:
    template:
      spec: {containers: [{name: spark, resources: {}}]}
