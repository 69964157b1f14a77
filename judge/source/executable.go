package source

import (
	"bytes"
	"debug/elf"
	"slices"
)

// headSize is enough of a file to tell an executable's format.
const headSize = 64

func isELF(data []byte) bool { return bytes.HasPrefix(data, []byte(elf.ELFMAG)) }

// refuseForeign names the executables of other systems.
func refuseForeign(data []byte) error {
	const advice = "; robots run on Linux, so send the source, or a static Linux executable"
	head := data[:min(len(data), headSize)]
	switch {
	case bytes.HasPrefix(head, []byte("MZ")) && bytes.IndexByte(head, 0) >= 0:
		return refuse("this is a Windows program" + advice + "; a Fortress of Flags harness can play from your own computer: ringside host fortress DIR")
	case bytes.HasPrefix(head, []byte("\xcf\xfa\xed\xfe")):
		return refuse("this is a macOS program" + advice)
	}
	return nil
}

// checkExecutables wants a program that needs no loader, since the sandbox may lack its libraries.
func checkExecutables(files []File) error {
	refusal := refuse("the source holds no Linux executable")
	for _, file := range files {
		if !isELF(file.Data) {
			continue
		}
		program, err := elf.NewFile(bytes.NewReader(file.Data))
		switch {
		case err != nil:
			refusal = refuse("the executable is damaged: %v", err)
		case slices.ContainsFunc(program.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }):
			refusal = refuse("the executable is dynamically linked; link it statically (gcc -static, CGO_ENABLED=0 go build), or send the source")
		case program.Entry == 0:
			refusal = refuse("the file is a library or an object file, not an executable")
		case program.Class != elf.ELFCLASS64:
			refusal = refuse("the executable is for a 32-bit system; build it for 64 bits")
		default:
			return nil
		}
	}
	return refusal
}
