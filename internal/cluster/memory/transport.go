package memory

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"

	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/warning"
)

// roundTripper hands each request to the cluster's present server.
type roundTripper struct{ *Cluster }

func (t roundTripper) RoundTrip(req *http.Request) (*http.Response, error) {
	if req.Body != nil {
		defer req.Body.Close() //nolint:errcheck // It has been read by then.
	}
	if err := req.Context().Err(); err != nil {
		return nil, err
	}
	if t.Server() == nil {
		return nil, ErrNoRelease
	}
	var warnings warnings
	in := req.WithContext(warning.WithWarningRecorder(req.Context(), &warnings))
	if in.Body == nil {
		in.Body = http.NoBody
	}
	var resp *http.Response
	info, err := parse(in)
	if err == nil && info.Verb == "watch" {
		resp = t.watch(in, info)
	} else {
		out := httptest.NewRecorder()
		if err != nil {
			writeError(out, err)
		} else {
			t.Server().serve(out, in, info)
		}
		resp = out.Result()
	}
	if err := req.Context().Err(); err != nil {
		return nil, err // A watch has ended with its context.
	}
	resp.Header["Warning"], resp.Request = warnings.headers(), req
	return resp, nil
}

// openWatch is a watch in progress.
type openWatch struct {
	resource string
	end      context.CancelFunc
}

// watch serves a request on a goroutine of its own, and returns once the headers are
// written. The goroutine ends when the client closes the body, or its context ends.
func (c *Cluster) watch(req *http.Request, info *request.RequestInfo) *http.Response {
	ctx, end := context.WithCancel(req.Context())
	open := &openWatch{resourceName(info), end}
	c.mu.Lock()
	server := c.server
	if c.watches == nil {
		c.watches = map[*openWatch]bool{}
	}
	c.watches[open] = true
	c.mu.Unlock()

	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { _ = writer.Close() }) // That also frees a write that nobody reads.
	out := &stream{header: http.Header{}, body: writer, started: make(chan *http.Response, 1)}
	go func() {
		server.serve(out, req.WithContext(ctx), info)
		out.WriteHeader(http.StatusOK)
		end()
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.watches, open)
	}()
	resp := <-out.started
	resp.Body = streamBody{reader, end}
	return resp
}

// stream is a response that the client reads while it is written.
type stream struct {
	header  http.Header
	body    io.Writer
	once    sync.Once
	started chan *http.Response
}

func (s *stream) Header() http.Header { return s.header }
func (s *stream) Flush()              {}

func (s *stream) WriteHeader(code int) {
	s.once.Do(func() {
		s.started <- &http.Response{StatusCode: code, Status: http.StatusText(code), Header: s.header.Clone(), ContentLength: -1}
	})
}

// Write never fails: the handler would log that its client has gone.
func (s *stream) Write(data []byte) (int, error) {
	s.WriteHeader(http.StatusOK)
	_, _ = s.body.Write(data)
	return len(data), nil
}

type streamBody struct {
	io.Reader
	end context.CancelFunc
}

func (b streamBody) Close() error {
	b.end()
	return nil
}
