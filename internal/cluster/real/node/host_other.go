//go:build !linux

package node

import (
	"errors"
	"syscall"
)

func prepareHost(string) error                          { return errors.ErrUnsupported }
func unprivileged(string) (*syscall.SysProcAttr, error) { return nil, errors.ErrUnsupported }
func hostNetwork() (*network, error)                    { return nil, errors.ErrUnsupported }
func newNetwork(string) (*network, error)               { return nil, errors.ErrUnsupported }
