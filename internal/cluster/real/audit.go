package real

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"

	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

// auditPolicy logs each write with its result, and the service accounts' reads, which may be refused.
const auditPolicy = `
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
omitManagedFields: true
rules:
- {level: None, users: [system:apiserver]}
- level: Metadata
  userGroups: [system:serviceaccounts]
  resources: [{group: "", resources: [events]}, {group: events.k8s.io}, {group: coordination.k8s.io}, {group: authorization.k8s.io}, {group: authentication.k8s.io}]
- level: None
  resources: [{group: "", resources: [events, serviceaccounts/token]}, {group: events.k8s.io}, {group: coordination.k8s.io}]
- {level: RequestResponse, verbs: [create, update, patch, delete, deletecollection]}
- {level: Metadata, userGroups: [system:serviceaccounts]}
`

// AuditLog is the API server's own record of requests. It alone tells who did what.
type AuditLog struct {
	// Flags make kube-apiserver write it.
	Flags   map[string]string
	file    *os.File
	lines   *bufio.Reader
	partial []byte
}

// NewAuditLog makes its files in dir. The caller must call Close unless it fails.
func NewAuditLog(dir string) (*AuditLog, error) {
	policy, log := filepath.Join(dir, "audit-policy.yaml"), filepath.Join(dir, "audit.log")
	if err := os.WriteFile(policy, []byte(auditPolicy), 0o600); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(log, os.O_RDONLY|os.O_CREATE, 0o600)
	flags := map[string]string{"audit-policy-file": policy, "audit-log-path": log, "audit-log-maxsize": "1000000"} // In megabytes: it is never rotated.
	return &AuditLog{Flags: flags, file: file, lines: bufio.NewReader(file)}, err
}

// Next returns the requests for resources that have been answered since the last call.
func (a *AuditLog) Next() (events []auditv1.Event, _ error) {
	for {
		line, err := a.lines.ReadBytes('\n')
		if a.partial = append(a.partial, line...); errors.Is(err, io.EOF) {
			return events, nil
		}
		var event auditv1.Event
		if err := cmp.Or(err, json.Unmarshal(a.partial, &event)); err != nil {
			return nil, err
		}
		if a.partial = nil; event.ObjectRef != nil && event.ResponseStatus != nil {
			events = append(events, event)
		}
	}
}

// Close closes the file.
func (a *AuditLog) Close() error { return a.file.Close() }
