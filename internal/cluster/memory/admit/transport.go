package admit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"time"

	"k8s.io/client-go/rest"

	"github.com/kubeskew/skew/internal/cluster/memory/failure"
)

const maxTimeout = 30 * time.Second

// transport stands in for the network of the API server's webhook clients, whatever their host or service.
type transport func(*http.Request) (*http.Response, error)

func (t transport) RoundTrip(req *http.Request) (*http.Response, error) { return t(req) }

func (t transport) ClientConfigFor(string) (*rest.Config, error) {
	return &rest.Config{Transport: t, WarningHandler: rest.NoWarnings{}}, nil
}

func (t transport) ClientConfigForService(string, string, int) (*rest.Config, error) {
	return t.ClientConfigFor("")
}

// serve hands a request to the handler, as an HTTP server would.
func (c *Chain) serve(req *http.Request) (*http.Response, error) {
	if req.Body != nil {
		defer req.Body.Close() //nolint:errcheck // It is in memory.
	}
	// A client's own timeout would cost a goroutine for each call.
	ctx, cancel := context.WithTimeout(req.Context(), maxTimeout)
	defer cancel()
	// The URL keeps no host, so a handler that forwards it cannot be led to an
	// address in a manifest.
	in := req.Clone(ctx)
	in.URL = &url.URL{Path: cmp.Or(req.URL.Path, "/"), RawQuery: req.URL.RawQuery}
	in.RequestURI = in.URL.RequestURI()
	if in.Body == nil {
		in.Body = http.NoBody
	}

	// The handler has its own goroutine so that a timeout holds even if it
	// ignores its context.
	out := httptest.NewRecorder()
	done := make(chan error, 1)
	go func() {
		err := errors.New("the handler exited without answering")
		defer func() {
			if r := recover(); r != nil {
				err = fmt.Errorf("the handler panicked: %v", r)
			}
			done <- err
		}()
		c.handler.ServeHTTP(out, in)
		err = nil
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
	}
	if out.Code == http.StatusBadGateway {
		reason := cmp.Or(string(bytes.TrimSpace(out.Body.Bytes())), http.StatusText(out.Code))
		return nil, fmt.Errorf("%w: %.300s", failure.ErrUnreachable, reason)
	}
	resp := out.Result()
	resp.Request = req
	return resp, nil
}
