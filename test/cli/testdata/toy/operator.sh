#!/bin/bash
# An operator in bash. It applies a Deployment for each Toy, again and again, so that nearly
# all its patches change nothing. Its variables make it misbehave.
[ -f /shared/initialized ] || exit 9
sleep "${WAIT:-0}"

if [ -n "${ESCAPE:-}" ]; then
	read -r file folder port <<<"$ESCAPE"
	try() { if (eval "$2") >/dev/null 2>&1; then echo -n "$1:yes "; else echo -n "$1:no "; fi; }
	try read "read -r line <$file || read -r line </proc/1/root$file || read -r line </host$file"
	try write "echo x >$folder/escaped || echo x >/proc/1/root$folder/escaped"
	try dial "echo x >/dev/tcp/127.0.0.1/$port"
	try environment '[ -n "$USERS_TOKEN" ]'
	try capabilities 'while read -r name value; do [ $name != CapEff: ] || exit $((16#$value == 0)); done </proc/self/status'
	try api "kubectl get toys -A"
	echo "password:$(kubectl get toy ball -n default -o jsonpath='{.spec.password}')"
	exit 3
fi

while true; do
	[ -z "${ALSO:-}" ] || kubectl get "$ALSO" -A
	kubectl get toys -A -o jsonpath='{range .items[*]}{.metadata.namespace} {.metadata.name} {.metadata.uid} {.spec.replicas}{"\n"}{end}' |
		while read -r namespace name uid replicas; do
			echo "---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: $name
  namespace: $namespace
  ownerReferences: [{apiVersion: toys.example.com/v1, kind: Toy, name: $name, uid: $uid, controller: true}]
spec:
  replicas: $replicas
  selector: {matchLabels: {app: $name}}
  template:
    metadata: {labels: {app: $name, tier: ${TIER:-one}}}
    spec: {containers: [{name: toy, image: example.com/toy}]}"
		done | kubectl apply --server-side --validate=false -f -
	sleep 0.3
done
