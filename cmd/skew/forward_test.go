package main

import (
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
)

// validator answers at one path, and allows or denies everything.
func validator(path string, allowed bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil || r.URL.Path != path {
			http.NotFound(w, r)
			return
		}
		review.Request, review.Response = nil, &admissionv1.AdmissionResponse{UID: review.Request.UID, Allowed: allowed}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(review)
	})
}

// serve starts a TLS server, and returns it with a file that holds its certificate.
func serve(t *testing.T, h http.Handler) (server *httptest.Server, ca string) {
	t.Helper()
	server = httptest.NewUnstartedServer(h)
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	ca = filepath.Join(t.TempDir(), "ca.crt")
	if err := os.WriteFile(ca, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	return server, ca
}

func mustNotBeCalled(t *testing.T) http.Handler {
	return http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("skew sent %s %s to an address that it was not given", r.Method, r.URL)
	})
}

func withWebhooks(flags ...string) []string {
	return append([]string{"upgrade", objectsFile, "--from", v1, "--from", webhooks, "--to", v1, "--to", webhooks}, flags...)
}

// The webhook's failure policy is Ignore, which must not hide a server that
// was never reached.
func TestForwarding(t *testing.T) {
	allow, ca := serve(t, validator("/validate", true))
	deny, _ := serve(t, validator("/new/validate", false))
	elsewhere, _ := serve(t, mustNotBeCalled(t))
	redirect, _ := serve(t, http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect))
	hangUp, _ := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))

	for name, tc := range map[string]struct {
		flags  []string
		status int
		want   string
	}{
		"both allow":        {[]string{"--to-webhooks", allow.URL, "--webhook-ca", ca}, 0, "0 findings, 0 warnings: passed\n"},
		"the new denies":    {[]string{"--to-webhooks", deny.URL + "/new/", "--webhook-ca", ca}, 1, "finding [refused] Widget default/small"},
		"one has no URL":    {[]string{"--webhook-ca", ca}, 2, "could not check the webhooks validate.example.com"},
		"and is waived":     {[]string{"--webhook-ca", ca, "--schema-only"}, 0, "skipped webhooks: validate.example.com"},
		"unknown authority": {[]string{"--to-webhooks", allow.URL}, 2, "certificate"},
		"no certificate":    {[]string{"--webhook-ca", v1}, 2, "holds no PEM certificate"},
		"no CA file":        {[]string{"--webhook-ca", "missing.crt"}, 2, "missing.crt"},
		"redirect":          {[]string{"--to-webhooks", redirect.URL, "--webhook-ca", ca}, 2, "redirects are not followed"},
		"no answer":         {[]string{"--to-webhooks", hangUp.URL, "--webhook-ca", ca}, 2, hangUp.URL},
		"http for https":    {[]string{"--to-webhooks", "http://" + allow.Listener.Addr().String(), "--webhook-ca", ca}, 2, "unreachable"},
	} {
		t.Run(name, func(t *testing.T) {
			got := skew("", withWebhooks(append(tc.flags, "--from-webhooks", allow.URL)...)...)
			if got.Status != tc.status || !strings.Contains(got.Stdout+got.Stderr, tc.want) {
				t.Errorf("got %+v, want status %d and %q", got, tc.status, tc.want)
			}
		})
	}
}

func TestTheURLInAManifestIsNeverContacted(t *testing.T) {
	named, ca := serve(t, mustNotBeCalled(t))
	given, _ := serve(t, validator("/hook", false))
	manifest := edited(t, webhooks, "service: {namespace: system, name: widgets, path: /validate}", "url: '"+named.URL+"/hook'")
	args := []string{"upgrade", objectsFile, "--from", v1, "--to", v1, "--to", "-"}

	if got := skew(manifest, args...); got.Status != 2 {
		t.Errorf("with no URL given: got %+v, want the webhook skipped", got)
	}
	if got := skew(manifest, append(args, "--to-webhooks", given.URL, "--webhook-ca", ca)...); got.Status != 1 {
		t.Errorf("got %+v, want the refusal of the server that was given", got)
	}
}

func TestNoProxyFromTheEnvironment(t *testing.T) {
	proxy := httptest.NewServer(mustNotBeCalled(t))
	defer proxy.Close()
	server := httptest.NewServer(validator("/validate", true))
	defer server.Close()
	// net/http spares loopback from proxies, except when it is spelled like this.
	url := strings.Replace(server.URL, "127.0.0.1", "LOCALHOST", 1)

	cmd := exec.CommandContext(t.Context(), os.Args[0], withWebhooks("--from-webhooks", url, "--to-webhooks", url)...)
	cmd.Env = append(os.Environ(), asCommand+"=1", "HTTP_PROXY="+proxy.URL, "NO_PROXY=", "no_proxy=")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
