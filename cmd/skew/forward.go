package main

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
)

func setURL(target **url.URL) func(string) error {
	return func(text string) error {
		u, err := url.Parse(text)
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
			return errors.New("give a URL such as https://localhost:9443, with no user or query")
		}
		*target = u
		return nil
	}
}

// newTransport returns a transport that trusts the certificates in caFile, or
// the system's if it is "". Unlike the default one, it uses no proxy.
func newTransport(caFile string) (*http.Transport, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if caFile != "" {
		pem, err := os.ReadFile(caFile)
		if err != nil {
			return nil, fmt.Errorf("--webhook-ca: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("--webhook-ca: %s holds no PEM certificate: give the server's tls.crt or its CA's, not a key or a base64 caBundle", caFile)
		}
	}
	return &http.Transport{TLSClientConfig: config}, nil
}

// forwardTo returns a handler that sends each call to target, whatever host the
// manifest names, or nil if there is no target. It answers 502 if it cannot,
// which the replay takes as "could not check" under any failure policy.
func forwardTo(target *url.URL, transport http.RoundTripper) http.Handler {
	if target == nil {
		return nil
	}
	return &httputil.ReverseProxy{
		Rewrite:   func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport: transport,
		ErrorLog:  log.New(io.Discard, "", 0),
		ModifyResponse: func(resp *http.Response) error {
			switch {
			case resp.StatusCode/100 == 3:
				return fmt.Errorf("%s answered %d, and redirects are not followed", resp.Request.URL.Path, resp.StatusCode)
			case resp.StatusCode == http.StatusBadGateway:
				// The body of a 502 is printed, and one from elsewhere may repeat the request.
				return fmt.Errorf("%s answered 502", resp.Request.URL.Path)
			case resp.StatusCode == http.StatusBadRequest && target.Scheme == "http":
				// This is how TLS servers answer plain HTTP. It says nothing of the release.
				return fmt.Errorf("%s answered 400: if the server speaks TLS, use https", resp.Request.URL.Path)
			}
			return nil
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			http.Error(w, fmt.Sprintf("%s: %v", target, err), http.StatusBadGateway)
		},
	}
}
