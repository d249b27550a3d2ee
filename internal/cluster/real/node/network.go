package node

import (
	"errors"
	"io"
	"net"
	"time"
)

// network is a network namespace, with only a loopback device.
type network struct {
	// run calls a function on a thread that is in it. A socket or a process that is made there stays in it.
	run       func(func()) error
	end       func()
	listeners map[string]net.Listener
}

var errNetworkGone = errors.New("the Pod has ended")

func (n *network) dial(address string) (conn net.Conn, err error) {
	if n.run(func() { conn, err = net.DialTimeout("tcp4", address, time.Second) }) != nil {
		return nil, errNetworkGone
	}
	return conn, err
}

// forward passes on the connections to an address, unless it does so already. It is tried again if the port is taken.
func (n *network) forward(address string, dial func() (net.Conn, error)) {
	if n.listeners[address] != nil {
		return
	}
	var listener net.Listener
	if _ = n.run(func() { listener, _ = net.Listen("tcp4", address) }); listener == nil {
		return
	}
	n.listeners[address] = listener
	go func() {
		for {
			in, err := listener.Accept()
			if err != nil {
				return
			}
			go splice(in, dial)
		}
	}()
}

// splice ends both connections when either ends, so an error has nobody to tell.
func splice(in net.Conn, dial func() (net.Conn, error)) {
	out, err := dial()
	if err == nil {
		go func() {
			_, _ = io.Copy(out, in)
			_ = out.Close()
		}()
		_, _ = io.Copy(in, out)
	}
	_ = in.Close()
}

func (n *network) close() {
	for _, listener := range n.listeners {
		_ = listener.Close() // It holds no data.
	}
	n.end()
}
