package node

import (
	"errors"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// This file has the system calls that only Linux has.

// prepareHost lets a container mount a /proc of its own, which takes one that nothing is mounted over.
func prepareHost(dir string) error {
	unix.Umask(0o022)
	proc := filepath.Join(dir, "proc")
	if err := os.MkdirAll(proc, 0o755); err != nil {
		return err
	}
	return os.NewSyscallError("mounting /proc", unix.Mount("proc", proc, "proc", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, ""))
}

// nobody runs the containers for root. Root's uid owns the machine's devices, even with no capability.
const nobody = 65534

// unprivileged gives a container's files to the user that runs it, and returns how to become that user.
func unprivileged(root string) (*syscall.SysProcAttr, error) {
	if os.Getenv(AsRootVariable) == "" {
		return nil, nil
	}
	return &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}},
		filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			return errors.Join(err, os.Lchown(path, nobody, nobody))
		})
}

func hostNetwork() (*network, error) {
	run := func(f func()) error {
		f()
		return nil
	}
	return &network{run: run, listeners: map[string]net.Listener{}}, addAddresses(ServiceRange)
}

// newNetwork returns a namespace in which the Services' addresses and a Pod's own are local.
func newNetwork(address string) (*network, error) {
	calls, ended, started := make(chan func()), make(chan struct{}), make(chan error)
	go func() {
		runtime.LockOSThread() // It is never unlocked, so the thread ends with the goroutine.
		err := unix.Unshare(unix.CLONE_NEWNET)
		if err == nil {
			err = addAddresses(ServiceRange, address+"/32")
			// Container runtimes allow this too. Where it fails, only a port below 1024 does.
			_ = os.WriteFile("/proc/sys/net/ipv4/ip_unprivileged_port_start", []byte("0"), 0)
		}
		for started <- err; err == nil; {
			select {
			case call := <-calls:
				call()
			case <-ended:
				return
			}
		}
	}()
	run := func(f func()) error {
		done := make(chan struct{})
		select {
		case calls <- func() { defer close(done); f() }:
			<-done
			return nil
		case <-ended:
			return errNetworkGone
		}
	}
	return &network{run: run, end: func() { close(ended) }, listeners: map[string]net.Listener{}}, <-started
}

// addAddresses brings up the thread's loopback device, on which every address of a range is local.
func addAddresses(ranges ...string) error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(socket)         //nolint:errcheck // Nothing was sent.
	device, _ := unix.NewIfreq("lo") // The names are short enough.
	device.SetUint16(unix.IFF_UP)
	errs := []error{unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, device)}
	for i, text := range ranges {
		address, block, _ := net.ParseCIDR(text) // They are constants, or addresses.
		alias, _ := unix.NewIfreq("lo:" + strconv.Itoa(i))
		errs = append(errs, alias.SetInet4Addr(address.To4()), unix.IoctlIfreq(socket, unix.SIOCSIFADDR, alias),
			alias.SetInet4Addr(block.Mask), unix.IoctlIfreq(socket, unix.SIOCSIFNETMASK, alias))
	}
	return errors.Join(errs...)
}
