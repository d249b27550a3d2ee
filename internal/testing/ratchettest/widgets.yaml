apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.ratchet.example.com}
spec:
  group: ratchet.example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          status: {type: object, properties: {ready: {type: integer}}}
          spec:
            type: object
            properties:
              size: {type: integer}
              tier: {type: string}
              token: {type: string}
              version: {type: string}
              image: {type: string}
              tls: {type: boolean}
              cert: {type: string}
              every: {type: string}
              cpu: {x-kubernetes-int-or-string: true}
              network: &network
                type: object
                properties: {dns: {type: boolean}, publish: {type: boolean}, subdomain: {type: string}}
              metadata: *network
              storage:
                type: object
                properties: {kind: {type: string}, disk: {type: object}, memory: {type: object}, legacy: {type: object}}
              rollout:
                type: object
                properties: {surge: {type: integer}, partition: {type: integer}, since: {type: string, format: date-time}}
              items:
                type: array
                items:
                  type: object
                  required: [name]
                  properties:
                    name: {type: string}
                    image: {type: string}
                    pull: {type: string}
                    readOnly: {type: boolean}
                    port: {type: integer}
                    resources:
                      type: object
                      properties:
                        limits: {type: object, additionalProperties: {x-kubernetes-int-or-string: true}}
                    env:
                      type: array
                      items: {type: object, required: [name], properties: {name: {type: string}, value: {type: string}}}
                    security:
                      type: object
                      properties: {privileged: {type: boolean}, runAsNonRoot: {type: boolean}, runAsUser: {type: integer}}
              rules:
                type: array
                items: {type: object, properties: {name: {type: string}, action: {type: string}, after: {type: string}}}
              ports:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [port]
                items:
                  type: object
                  required: [port]
                  properties: {port: {type: integer}, host: {type: string}, protocol: {type: string}}
              args: {type: array, items: {type: string}}
              selector: {type: object, x-kubernetes-map-type: atomic, additionalProperties: {type: string}}
              tolerations:
                type: array
                items: {type: object, properties: {key: {type: string}, operator: {type: string}, value: {type: string}}}
              template:
                type: object
                properties:
                  metadata:
                    type: object
                    properties:
                      labels: {type: object, additionalProperties: {type: string}}
              extra: {type: object, properties: {note: {type: string}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: ratchet}
webhooks:
- name: mutate.ratchet.example.com
  reinvocationPolicy: IfNeeded
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: webhooks, namespace: system, path: /mutate-ratchet-example-com-v1-widget}}
  rules:
  - {apiGroups: [ratchet.example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [widgets]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: ratchet}
webhooks:
- name: validate.ratchet.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: webhooks, namespace: system, path: /validate-ratchet-example-com-v1-widget}}
  rules:
  - {apiGroups: [ratchet.example.com], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], resources: [widgets]}
