package apiserver

import (
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
)

// webhookServer serves each handler under a prefix of its own, so a
// configuration that is on its way out never reaches its successor's handlers.
type webhookServer struct {
	*httptest.Server
	mux      *http.ServeMux
	mounted  atomic.Int64
	caBundle []byte
}

func newWebhookServer() *webhookServer {
	w := &webhookServer{mux: http.NewServeMux()}
	w.Server = httptest.NewUnstartedServer(w.mux)
	// The API server dials ahead, and drops the connections that it does not need.
	w.Config.ErrorLog = log.New(io.Discard, "", 0)
	w.StartTLS()
	w.caBundle = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: w.Certificate().Raw})
	return w
}

// mount serves h and returns its base URL.
func (w *webhookServer) mount(h http.Handler) string {
	prefix := fmt.Sprint("/", w.mounted.Add(1))
	w.mux.Handle(prefix+"/", http.StripPrefix(prefix, h))
	return w.URL + prefix
}
