package source

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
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

// checkExecutables wants one program among the files. Others may be its data.
func checkExecutables(files []File) error {
	refusal := refuse("the source holds no Linux executable")
	for _, file := range files {
		if isELF(file.Data) {
			if refusal = checkStatic(file.Data); refusal == nil {
				break
			}
		}
	}
	return refusal
}

// checkStatic wants a program that needs no loader, since the sandbox may lack its libraries.
// It reads the segments alone: elf.NewFile can be made to take any amount of memory.
func checkStatic(data []byte) error {
	damaged := refuse("the executable is damaged")
	var header elf.Header64
	if _, err := binary.Decode(data, binary.LittleEndian, &header); err != nil {
		return damaged
	}
	if elf.Class(header.Ident[elf.EI_CLASS]) != elf.ELFCLASS64 {
		return refuse("the executable is for a 32-bit system; build it for 64 bits")
	}
	if header.Entry == 0 {
		return refuse("the file is a library or an object file, not an executable")
	}
	table := bytes.NewReader(data[min(header.Phoff, uint64(len(data))):])
	for range header.Phnum {
		var segment elf.Prog64
		if binary.Read(table, binary.LittleEndian, &segment) != nil {
			return damaged
		}
		if elf.ProgType(segment.Type) == elf.PT_INTERP {
			return refuse("the executable is dynamically linked; link it statically (gcc -static, CGO_ENABLED=0 go build), or send the source")
		}
	}
	return nil
}
