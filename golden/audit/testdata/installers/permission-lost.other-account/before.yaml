# The Deployment gets another account, and the binding does not.
to: [{file: account, replace: [operator, controller]}, {file: deployment, replace: ["serviceAccountName: operator", "serviceAccountName: controller"]}]
