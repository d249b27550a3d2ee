package routing

import (
	"net/http"
	"net/url"
)

// Server is a webhook server. Unless it also has controller-runtime's WebhookMux, or
// is an http.Handler, there is no telling what it serves.
type Server interface {
	Register(path string, handler http.Handler)
}

const convertPath = "/convert"

// mux is what an http.ServeMux, or a type that embeds one, says of its paths.
type mux interface {
	Handler(*http.Request) (h http.Handler, pattern string)
}

// lookUp returns the handler that server has for a request to /convert, or nil. canTell
// is false for a server that does not say.
func lookUp(server Server, method string) (_ http.Handler, canTell bool) {
	paths, canTell := server.(mux)
	if s, ok := server.(interface{ WebhookMux() *http.ServeMux }); ok {
		if s.WebhookMux() == nil { // until the first path is registered
			return nil, true
		}
		paths, canTell = s.WebhookMux(), true
	}
	if !canTell {
		return nil, false
	}
	if h, pattern := paths.Handler(&http.Request{Method: method, URL: &url.URL{Path: convertPath}}); pattern != "" {
		return h, true
	}
	return nil, true
}

// ownConversion returns what the operator itself serves at /convert, or nil. It asks for
// a GET, which [ServeConversion] does not take.
func ownConversion(server Server) http.Handler {
	h, canTell := lookUp(server, http.MethodGet)
	if !canTell {
		h, _ = server.(http.Handler)
	}
	return h
}
