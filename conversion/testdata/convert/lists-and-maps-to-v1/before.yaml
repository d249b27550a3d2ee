# Items are named by key, or by position with a sketch of the list.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {endpoints: [{port: 80}, {port: 443, tls: true}], rules: [{match: a}, {match: b, weight: 2, steps: [{name: s, retries: 3}]}], zones: {eu.west: {count: 1, spot: true}}}
