package show

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strings"
)

// The size of a page in points: A4, on its side.
const pageWidth, pageHeight = 842, 595

// The objects that every file has.
const (
	catalogObject = iota + 1
	pagesObject
	fontsObject
	infoObject
)

// pdfFile writes each page as it comes, so that a long match needs no more memory than a short one.
type pdfFile struct {
	out     *bufio.Writer
	size    int
	offsets []int
	pages   []string
	packed  bytes.Buffer
	packer  *zlib.Writer
	fonts   pdfFonts
}

func newPDFFile(w io.Writer, title string) *pdfFile {
	f := &pdfFile{out: bufio.NewWriter(w), offsets: make([]int, infoObject), packer: zlib.NewWriter(nil)}
	_ = f.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n")
	f.set(catalogObject, fmt.Sprintf("<</Type/Catalog/Pages %d 0 R>>", pagesObject))
	f.set(infoObject, "<</Title<FEFF"+utf16Hex(title)+">/Producer(Ringside)>>")
	return f
}

// printf returns the first error of any write so far.
func (f *pdfFile) printf(format string, args ...any) error {
	n, err := fmt.Fprintf(f.out, format, args...)
	f.size += n
	return err
}

func (f *pdfFile) set(object int, body string) {
	f.offsets[object-1] = f.size
	_ = f.printf("%d 0 obj\n%s\nendobj\n", object, body)
}

func (f *pdfFile) add(body string) int {
	f.offsets = append(f.offsets, 0)
	f.set(len(f.offsets), body)
	return len(f.offsets)
}

func (f *pdfFile) addStream(entries string, content []byte) int {
	f.packed.Reset()
	f.packer.Reset(&f.packed)
	_, _ = f.packer.Write(content) // a buffer takes all
	_ = f.packer.Close()
	return f.add(fmt.Sprintf("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, f.packed.Len(), f.packed.Bytes()))
}

// addPage adds a page whose content may draw the given form as /Ground.
func (f *pdfFile) addPage(content []byte, ground int) error {
	page := f.add(fmt.Sprintf("<</Type/Page/Parent %d 0 R/Contents %d 0 R/Resources<</Font %d 0 R/XObject<</Ground %d 0 R>>>>>>",
		pagesObject, f.addStream("", content), fontsObject, ground))
	f.pages = append(f.pages, fmt.Sprintf("%d 0 R", page))
	return f.printf("\n")
}

func (f *pdfFile) close() error {
	f.set(fontsObject, f.fonts.describe(f))
	f.set(pagesObject, fmt.Sprintf("<</Type/Pages/MediaBox[0 0 %d %d]/Count %d/Kids[%s]>>", pageWidth, pageHeight, len(f.pages), strings.Join(f.pages, "\n")))
	table := f.size
	_ = f.printf("xref\n0 %d\n0000000000 65535 f \n", len(f.offsets)+1)
	for _, offset := range f.offsets {
		_ = f.printf("%010d 00000 n \n", offset)
	}
	_ = f.printf("trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", len(f.offsets)+1, catalogObject, infoObject, table)
	return f.out.Flush()
}
