# A Job that is no hook cannot get another image.
filesOnly: true
both:
  - file: job
    text: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: migrate
      spec:
        template:
          spec: {restartPolicy: Never, containers: [{name: migrate, image: "example.com/migrate:1"}]}
to: [{file: job, replace: ["migrate:1", "migrate:2"]}]
